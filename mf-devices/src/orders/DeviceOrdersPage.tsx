import { getPartnerSettings, listDeviceOrders } from '@patchbay/shared-api';
import { SwitchedOff } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, Notice, useSearchParam } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Package, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useDeviceModels } from '../device/useDeviceModels';
import { useTexts } from '../texts';
import { deviceOrderColumns, deviceOrderList } from './deviceOrderList';

const OrderDialog = lazyOverlay(async () => (await import('./OrderDialog')).OrderDialog);
const OrderPanel = lazyOverlay(async () => (await import('./OrderPanel')).OrderPanel);

export function DeviceOrdersPage(): ReactElement {
  const t = useTexts();
  const list = useList(listDeviceOrders, deviceOrderList(t));
  const settings = useQuery(getPartnerSettings()).data;
  const isSwitchedOff = settings?.device_orders_enabled === false;
  // Fetched ahead, so that the dialog opens with its first field there to take the focus.
  const models = useDeviceModels();
  const [isOrdering, setOrdering] = useState(false);
  const [params] = useSearchParams();
  const [orderId, setOrderId] = useSearchParam('order');
  return (
    <ListPage
      title={t('orders.title')}
      list={list}
      columns={deviceOrderColumns(t)}
      rowLink={({ id }) => {
        const next = new URLSearchParams(params);
        next.set('order', id);
        return { search: next.toString() };
      }}
      controls={
        isSwitchedOff && (
          <Notice tone="warning">
            <SwitchedOff text={t('orders.switchedOff')} whomToAsk={t('orders.whomToAsk')} />
          </Notice>
        )
      }
      actions={
        !isSwitchedOff && (
          <Button writes variant="primary" icon={Plus} onClick={() => setOrdering(true)}>
            {t('orders.new')}
          </Button>
        )
      }
      empty={<EmptyState icon={Package} title={t('orders.empty')} description={t('orders.emptyHint')} />}
    >
      {isOrdering && (
        <OrderDialog
          models={models}
          salesEmail={settings?.sales_email}
          onPlaced={setOrderId}
          onClose={() => setOrdering(false)}
        />
      )}
      {orderId && !isOrdering && (
        <OrderPanel key={orderId} orderId={orderId} onClose={() => setOrderId(null)} />
      )}
    </ListPage>
  );
}
