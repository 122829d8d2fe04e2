import { getNumberStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function NumberStats(): ReactElement {
  const t = useTexts();
  return (
    <Stats
      query={useQuery(getNumberStats())}
      items={[
        { name: 'total_in_inventory', label: t('stats.inventory'), to: paths.numbers('inventory') },
        { name: 'total_local_numbers', label: t('type.local'), to: paths.numbers('local') },
        { name: 'total_tf_numbers', label: t('type.tollfree'), to: paths.numbers('tollfree') },
        { name: 'total_intl_numbers', label: t('type.international'), to: paths.numbers('international') },
        { name: 'pending_port_orders', label: t('stats.pendingPorts'), to: paths.porting('pending') },
        { name: 'total_lacking_e911', label: t('list.noE911'), to: paths.numbers('no_e911'), warns: true },
      ]}
    />
  );
}
