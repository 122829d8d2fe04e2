import { getSwitchStatus } from '@patchbay/shared-api';
import { Badge, Card, Facts, formatDateTime, Notice, QueryView, Stack } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const tones = { ok: 'success', behind: 'warning', silent: 'danger', never_seen: undefined } as const;

export function SwitchCard(): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('carrier.switch.title')}>
      <QueryView query={useQuery({ ...getSwitchStatus(), refetchInterval: 15_000 })}>
        {({ state, since, own_trunk }) => (
          <Stack gap="4">
            {since && (state === 'behind' || state === 'silent') && (
              <Notice tone={tones[state]}>
                {t(`carrier.switch.trouble.${state}`, { since: formatDateTime(since) })}
              </Notice>
            )}
            <Facts
              items={[
                {
                  label: t('carrier.switch.state'),
                  value: <Badge tone={tones[state]}>{t(`carrier.switch.states.${state}`)}</Badge>,
                },
                {
                  label: t('carrier.switch.trunk'),
                  value: t(`carrier.switch.trunks.${own_trunk ?? 'shared'}`),
                },
              ]}
            />
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}
