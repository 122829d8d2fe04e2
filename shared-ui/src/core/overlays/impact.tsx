import { Box, Stack, Text } from '@chakra-ui/react';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../texts';
import { QueryView } from '../states/QueryView';

interface Tally {
  count: number;
  /** Of the first few. */
  names: string[];
}

interface Answer<Kind> {
  subjects: Tally;
  effects: (Tally & { kind: Kind; blocks: boolean })[];
}

/** What an action would affect: how to ask the server, and how to tell it. */
export interface Impact<Kind extends string = string> {
  query: {
    queryKey: readonly unknown[];
    queryFn: (context: { signal: AbortSignal }) => Promise<Answer<Kind>>;
  };
  describe(kind: Kind, count: number): string;
}

/** Pairs the query of an impact route with a sentence for each kind of effect, so that none can be left out. */
export function impactOf<Kind extends string>(
  query: Impact<Kind>['query'],
  describe: (kind: Kind, count: number) => string,
): Impact {
  return { query, describe };
}

/** Asks anew each time: an earlier answer could leave out what has been added since. */
export function useImpact(impact: Impact | undefined): UseQueryResult<Answer<string>> {
  return useQuery({
    queryKey: ['impact', impact?.query.queryKey],
    queryFn: impact?.query.queryFn ?? skipToken,
    staleTime: 0,
    gcTime: 0,
  });
}

interface ImpactViewProps {
  impact: Impact;
  answer: UseQueryResult<Answer<string>>;
}

export function ImpactView({ impact, answer }: ImpactViewProps): ReactElement {
  const t = useTexts();
  const namesOf = ({ count, names }: Tally): ReactNode => {
    const list = names.join(', ');
    return names.length > 0 && count > names.length
      ? t('impact.more', { list, more: count - names.length })
      : list;
  };
  return (
    <div aria-live="polite">
      <QueryView query={answer}>
        {({ subjects, effects }) => (
          <Stack gap="2" p="3" borderWidth="1px" borderRadius="md" bg="bg.subtle" overflowWrap="anywhere">
            {subjects.names.length > 0 && <Text fontWeight="semibold">{namesOf(subjects)}</Text>}
            {effects.length === 0 ? (
              <Text color="fg.muted">{t('impact.none')}</Text>
            ) : (
              // A long list makes the dialog scroll, which the keyboard can do only from something inside.
              <Stack
                as="ul"
                tabIndex={0}
                aria-label={t('impact.label')}
                gap="1.5"
                ps="4"
                listStyleType="disc"
              >
                {effects.map((effect) => (
                  <Box as="li" key={effect.kind} color={effect.blocks ? 'danger.fg' : undefined}>
                    {impact.describe(effect.kind, effect.count)}
                    <Text color="fg.muted" fontSize="xs">
                      {namesOf(effect)}
                    </Text>
                  </Box>
                ))}
              </Stack>
            )}
          </Stack>
        )}
      </QueryView>
    </div>
  );
}
