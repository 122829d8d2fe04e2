import { everyRow, listRingGroups } from '@patchbay/shared-api';
import { ForCustomer, paths } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { BellRing, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ExtensionStats } from '../extensions/ExtensionStats';
import { UsageReport } from '../extensions/UsageReport';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { RingGroupDefaults } from './RingGroupDefaults';
import { useRingGroupColumns } from './useRingGroupColumns';

const RingGroupDialog = lazyOverlay(async () => (await import('./RingGroupDialog')).RingGroupDialog);

export function RingGroupsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('ringGroups.title')}>{(id) => <RingGroups customerId={id} />}</ForCustomer>;
}

function RingGroups({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const isStaff = useIsStaff();
  const [isAdding, setAdding] = useState(false);
  const overview = (
    <Stack gap="4">
      <ExtensionStats
        customerId={customerId}
        items={[
          { name: 'total_ring_groups', label: t('extensions.total') },
          { name: 'total_enabled_ring_groups', label: t('status.enabled') },
          { name: 'total_queues', label: t('ringGroups.queues') },
        ]}
      />
      <TableCard
        title={t('ringGroups.all')}
        query={useQuery(everyRow(listRingGroups, { customer_id: customerId }))}
        columns={useRingGroupColumns()}
        rowLink={({ id }) => paths.ringGroup(id)}
        empty={
          <EmptyState icon={BellRing} title={t('ringGroups.empty')} description={t('ringGroups.emptyHint')} />
        }
      />
    </Stack>
  );
  return (
    <Page
      title={t('ringGroups.title')}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {t('ringGroups.add')}
        </Button>
      }
    >
      <Tabs
        tabs={[
          { key: 'overview', label: t('extensions.overview'), content: overview },
          {
            key: 'reports',
            label: t('extensions.reports'),
            content: <UsageReport customerId={customerId} kind="ring_group" />,
          },
          {
            key: 'defaults',
            label: t('extensions.defaults'),
            content: <RingGroupDefaults customerId={customerId} />,
          },
        ].filter(({ key }) => isStaff || key !== 'defaults')}
      />
      {isAdding && <RingGroupDialog customerId={customerId} onClose={() => setAdding(false)} />}
    </Page>
  );
}
