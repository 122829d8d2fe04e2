import { getDiagnosis, listRegistrations, type DataOf, type PhoneLine } from '@patchbay/shared-api';
import { findings } from '@patchbay/shared-api/rules';
import { Box, Button, Flex, QueryView, SidePanel, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleX, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { RegistrationHistory } from './RegistrationHistory';
import { useTexts } from './texts';

const marks = {
  ok: { Icon: CircleCheck, color: 'success.fg' },
  warning: { Icon: TriangleAlert, color: 'warning.fg' },
  problem: { Icon: CircleX, color: 'danger.fg' },
};

export function DiagnosisPanel({ line, onClose }: { line: PhoneLine; onClose: () => void }): ReactElement {
  const t = useTexts();
  const query = useQuery({ ...getDiagnosis({ line_id: line.id }), gcTime: 0 });
  const history = useQuery({ ...listRegistrations({ phone_line_id: line.id, limit: 50 }), gcTime: 0 });
  const checkAgain = (): void => void Promise.all([query.refetch(), history.refetch()]);
  return (
    <SidePanel
      title={t('title')}
      description={line.label}
      onClose={onClose}
      actions={
        <Button size="sm" icon={RotateCw} busy={query.isFetching} onClick={checkAgain}>
          {t('again')}
        </Button>
      }
    >
      <Stack gap="5">
        <QueryView query={query}>
          {({ data }) => (
            <Stack as="ul" gap="4">
              {data.map((found) => (
                <Found key={found.finding} {...found} />
              ))}
            </Stack>
          )}
        </QueryView>
        <RegistrationHistory query={history} />
      </Stack>
    </SidePanel>
  );
}

function Found({ finding, count }: DataOf<typeof getDiagnosis>['data'][number]): ReactElement {
  const t = useTexts();
  const [area, verdict] = findings[finding];
  const { Icon, color } = marks[verdict];
  return (
    <Flex as="li" gap="3">
      <Box color={color} pt="0.5">
        <Icon role="img" aria-label={t(`verdict.${verdict}`)} />
      </Box>
      <div>
        <Text fontWeight="semibold">{t(`area.${area}`)}</Text>
        <Text color={verdict === 'ok' ? 'fg.muted' : undefined}>
          {t(`finding.${finding}`, { number: count ?? 0 })}
        </Text>
      </div>
    </Flex>
  );
}
