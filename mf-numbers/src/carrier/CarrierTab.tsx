import { getCarrier } from '@patchbay/shared-api';
import { QueryView, Stack } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { AccountCard } from './AccountCard';
import { SwitchCard } from './SwitchCard';
import { SyncCard } from './SyncCard';

const pollMs = 1000;

export function CarrierTab(): ReactElement {
  const query = useQuery({
    ...getCarrier(),
    refetchInterval: ({ state }) => state.data?.sync?.status === 'running' && pollMs,
  });
  return (
    <QueryView query={query}>
      {(settings) => (
        <Stack gap="4">
          <AccountCard settings={settings} />
          {settings.account && <SyncCard settings={settings} />}
          <SwitchCard />
        </Stack>
      )}
    </QueryView>
  );
}
