import { getExtensionStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, IconButton, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useCustomerAndLineStats } from './useCustomerAndLineStats';

export function BusinessCard(): ReactElement {
  const t = useTexts();
  const title = t('type.business');
  const others = useCustomerAndLineStats();
  const dialPlans = useQuery(getExtensionStats());
  return (
    <Card
      flush
      title={title}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={t('card.menu', { title })} />}>
          <MenuItem to={paths.customers('business')}>{t('card.list')}</MenuItem>
          <MenuItem writes to={paths.customerWizard()}>
            {t('card.add')}
          </MenuItem>
        </Menu>
      }
    >
      <Stats
        bare
        query={{
          data: others.data &&
            dialPlans.data && {
              ...others.data,
              total_extensions: dialPlans.data.total_lines,
              total_queues: dialPlans.data.total_queues,
            },
          error: others.error ?? dialPlans.error,
          refetch: () => Promise.all([others.refetch(), dialPlans.refetch()]),
        }}
        items={[
          {
            name: 'active_business',
            label: t('card.active'),
            to: paths.customers('business', { status: 'in:enabled' }),
          },
          { name: 'total_extensions', label: t('card.extensions'), to: paths.allExtensions('all') },
          { name: 'total_queues', label: t('card.queues'), to: paths.allRingGroups('queues') },
          { name: 'total_sip_trunk_lines', label: t('card.trunks'), to: paths.lines('sip_trunk') },
        ]}
      />
    </Card>
  );
}
