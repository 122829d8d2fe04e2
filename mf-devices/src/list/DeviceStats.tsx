import { getDeviceStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceStats(): ReactElement {
  const t = useTexts();
  return (
    <Stats
      query={useQuery(getDeviceStats())}
      items={[
        { name: 'total_devices', label: t('stats.total'), to: paths.devices('all') },
        { name: 'total_in_inventory', label: t('stats.inventory'), to: paths.devices('inventory') },
        { name: 'total_online', label: t('stats.online'), to: paths.devices('registered') },
        { name: 'total_byod_devices', label: t('field.byod'), to: paths.devices('all', { byod: 'is:true' }) },
      ]}
    />
  );
}
