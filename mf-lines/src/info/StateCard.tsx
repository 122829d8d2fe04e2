import { getLineStatus } from '@patchbay/shared-api';
import { Card, Facts, formatDateTime, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { polling } from '../line/polling';
import { useTexts } from '../texts';

export function StateCard({ lineId }: { lineId: string }): ReactElement {
  const t = useTexts();
  const status = useQuery({ ...getLineStatus({ line_id: lineId }), ...polling });
  return (
    <Card title={t('field.state')}>
      <QueryView query={status}>
        {({ state, last_registration, last_network_ip, user_agent }) => {
          const when = last_registration ? formatDateTime(last_registration) : t('info.never');
          const details =
            state === 'offline'
              ? [{ label: t('info.lastOnline'), value: when }]
              : [
                  { label: t('info.lastRegistration'), value: when },
                  { label: t('info.ip'), value: last_network_ip },
                  { label: t('info.userAgent'), value: user_agent },
                ];
          return <Facts items={[{ label: t('info.state'), value: t(`state.${state}`) }, ...details]} />;
        }}
      </QueryView>
    </Card>
  );
}
