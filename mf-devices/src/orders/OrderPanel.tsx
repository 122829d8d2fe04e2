import { closeDeviceOrder, getDeviceOrder, type DeviceOrder } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import {
  Button,
  Facts,
  Flex,
  formatDateTime,
  QueryView,
  SidePanel,
  Span,
  Stack,
  TextLink,
  useAction,
  type Fact,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';
import { OrderItems, OrderStatus } from './deviceOrderList';
import { ReceiveDialog } from './ReceiveDialog';

export function OrderPanel({ orderId, onClose }: { orderId: string; onClose: () => void }): ReactElement {
  const t = useTexts();
  const query = useQuery(getDeviceOrder({ device_order_id: orderId }));
  const close = useAction(closeDeviceOrder);
  const [isReceiving, setReceiving] = useState(false);
  const cancel = ({ reference, mailed_to: email }: DeviceOrder): void =>
    void close.run(
      { device_order_id: orderId, body: { status: 'cancelled' } },
      {
        confirmation: {
          title: t('orders.cancelTitle', { reference }),
          text: email ? t('orders.cancelMailed', { email }) : t('orders.cancelText'),
          confirmLabel: t('orders.cancel'),
          cancelLabel: t('orders.keep'),
          danger: true,
        },
        success: t('orders.cancelled'),
      },
    );

  return (
    <SidePanel
      title={query.data ? t('orders.named', { reference: query.data.reference }) : t('orders.action')}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(order) => (
          <Stack gap="5">
            <Facts items={factsOf(t, order)} />
            {order.status === 'submitted' && (
              <Flex wrap="wrap" gap="2">
                <Button writes variant="primary" onClick={() => setReceiving(true)}>
                  {t('orders.receive')}
                </Button>
                <Button writes onClick={() => cancel(order)}>
                  {t('orders.cancel')}
                </Button>
              </Flex>
            )}
            {isReceiving && <ReceiveDialog order={order} onClose={() => setReceiving(false)} />}
          </Stack>
        )}
      </QueryView>
    </SidePanel>
  );
}

function factsOf(t: Texts, { status, closed_at, macs, ...order }: DeviceOrder): Fact[] {
  const received = macs.map((mac) => (
    <TextLink key={mac} display="block" py="0.5" fontFamily="mono" to={paths.devices('all', { q: mac })}>
      {formatMac(mac)}
    </TextLink>
  ));
  return [
    { label: t('orders.state'), value: <OrderStatus status={status} /> },
    { label: t('orders.devices'), value: <OrderItems items={order.items} /> },
    { label: t('orders.address'), value: <Span whiteSpace="pre-line">{order.shipping_address}</Span> },
    { label: t('orders.contact'), value: order.mailed_to ?? t('orders.notMailed') },
    { label: t('orders.placedAt'), value: formatDateTime(order.created_at) },
    ...(closed_at ? [{ label: t(`orders.status.${status}`), value: formatDateTime(closed_at) }] : []),
    ...(macs.length > 0 ? [{ label: t('orders.macs'), value: received }] : []),
  ];
}
