import { listDevices } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Plus, Router } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LazyAddDevicesDialog } from '../add/LazyAddDevicesDialog';
import { useDeviceModels } from '../device/useDeviceModels';
import { DevicePanelOutlet } from '../panel/DevicePanelOutlet';
import { useDevicePanel } from '../panel/useDevicePanel';
import { useTexts } from '../texts';
import { DeviceBulkActions } from './DeviceBulkActions';
import { deviceColumns, deviceList } from './deviceList';
import { DeviceStats } from './DeviceStats';
import { ResyncAllButton } from './ResyncAllButton';

export function DevicesPage(): ReactElement {
  const t = useTexts();
  const [isAdding, setAdding] = useState(false);
  const panel = useDevicePanel();
  const models = useDeviceModels().data?.data ?? [];
  const scope = useCustomerScope(t('list.currentCustomer'), 'active');
  const list = useList(listDevices, { ...deviceList(t, models), scope });

  const customerId = scope.subject?.filters.customer_id;
  const owner = list.state.scope && customerId ? { id: customerId, name: list.state.scope.name } : undefined;
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={deviceColumns(t, { inventory: list.state.quickFilter?.key === 'inventory' })}
      stats={<DeviceStats customerId={owner?.id} />}
      rowLink={panel.linkTo}
      selectable={{
        nameOf: ({ mac }) => formatMac(mac),
        actions: (selection) => <DeviceBulkActions list={list} selection={selection} />,
      }}
      actions={
        <>
          <ResyncAllButton list={list} />
          <Button writes to={paths.deviceOrders()}>
            {t('orders.action')}
          </Button>
          <Button writes variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t('list.add')}
          </Button>
        </>
      }
      empty={<EmptyState icon={Router} title={t('list.empty')} description={t('list.emptyHint')} />}
    >
      {isAdding && (
        <LazyAddDevicesDialog owner={owner} onEdit={panel.open} onClose={() => setAdding(false)} />
      )}
      <DevicePanelOutlet />
    </ListPage>
  );
}
