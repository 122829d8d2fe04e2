import { getNumberStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { availableNumbers } from './availableNumbers';

export function NumberStats({ customerId: customer_id }: { customerId: string | undefined }): ReactElement {
  const t = useTexts();
  const listOf = (filter: string): string =>
    customer_id ? paths.numbers(`customer/${filter}`, { customer_id }) : paths.numbers(filter);
  return (
    <Stats
      query={useQuery(getNumberStats({ customer_id }))}
      items={[
        customer_id
          ? { name: 'total_active', label: t('list.active'), to: listOf('active') }
          : { name: 'total_in_inventory', label: t('stats.inventory'), to: availableNumbers },
        { name: 'total_local_numbers', label: t('type.local'), to: listOf('local') },
        { name: 'total_tf_numbers', label: t('type.tollfree'), to: listOf('tollfree') },
        { name: 'total_intl_numbers', label: t('type.international'), to: listOf('international') },
        {
          name: 'pending_port_orders',
          label: t('stats.pendingPorts'),
          to: customer_id ? paths.porting('customer/pending', { customer_id }) : paths.porting('pending'),
        },
        { name: 'total_lacking_e911', label: t('list.noE911'), to: listOf('no_e911'), warns: true },
      ]}
    />
  );
}
