import { getCustomerStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const weekMs = 7 * 24 * 3_600_000;

export function CustomerStats(): ReactElement {
  const t = useTexts();
  const stats = useQuery(getCustomerStats());
  const weekBeforeCount = new Date(stats.dataUpdatedAt - weekMs).toISOString();
  return (
    <Stats
      query={stats}
      items={[
        {
          name: 'total_active',
          label: t('stats.active'),
          to: paths.customers('all', { status: 'in:enabled' }),
        },
        {
          name: 'added_this_week',
          label: t('stats.new'),
          to: paths.customers('all', { created_at: `after:${weekBeforeCount}` }),
        },
        { name: 'total_business', label: t('stats.business'), to: paths.customers('business') },
        { name: 'total_personal', label: t('type.personal'), to: paths.customers('residential') },
        {
          name: 'total_disabled',
          label: t('status.disabled'),
          to: paths.customers('all', { status: 'in:disabled' }),
        },
      ]}
    />
  );
}
