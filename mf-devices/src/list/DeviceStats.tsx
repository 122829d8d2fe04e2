import { getDeviceStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceStats({ customerId: customer_id }: { customerId: string | undefined }): ReactElement {
  const t = useTexts();
  const listOf = (filter: string, query?: Record<string, string>): string =>
    customer_id
      ? paths.devices(`customer/${filter}`, { ...query, customer_id })
      : paths.devices(filter, query);
  return (
    <Stats
      query={useQuery(getDeviceStats({ customer_id }))}
      items={[
        { name: 'total_devices', label: t('stats.total'), to: listOf('all') },
        customer_id
          ? {
              name: 'problems',
              label: t('state.offline'),
              to: listOf('all', { status: 'in:enabled', is_registered: 'is:false' }),
              warns: true,
            }
          : { name: 'total_in_inventory', label: t('stats.inventory'), to: listOf('inventory') },
        { name: 'total_online', label: t('stats.online'), to: listOf('registered') },
        { name: 'total_byod_devices', label: t('field.byod'), to: listOf('all', { byod: 'is:true' }) },
      ]}
    />
  );
}
