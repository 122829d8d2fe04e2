import { everyRow, listNumbers } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Card, EmptyState, Page, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Hash } from 'lucide-react';
import type { ReactElement } from 'react';
import { CardList } from '../CardList';
import { stateRefreshMs } from '../lines/LineState';
import { useTexts } from '../texts';
import { NumberCard } from './NumberCard';

export function MyNumbersPage(): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const numbers = useQuery({
    ...everyRow(listNumbers, {
      status: 'in:enabled,disabled,pending',
      embed: ['phone_line', 'e911address'],
      sort: 'number',
    }),
    refetchInterval: ({ state }) =>
      state.data?.data.some(({ e911_status }) => e911_status === 'pending') ? stateRefreshMs : false,
  });
  return (
    <Page title={t('numbers.title')} description={t('numbers.intro', { provider })}>
      <QueryView query={numbers}>
        {(page) =>
          page.total === 0 ? (
            <Card>
              <EmptyState
                icon={Hash}
                title={t('numbers.empty')}
                description={t('numbers.emptyHint', { provider })}
              />
            </Card>
          ) : (
            <CardList label={t('numbers.title')} page={page}>
              {(number) => <NumberCard number={number} />}
            </CardList>
          )
        }
      </QueryView>
    </Page>
  );
}
