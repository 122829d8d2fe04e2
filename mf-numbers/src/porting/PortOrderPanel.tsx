import { getPortOrder, revealPortPin, type PortOrder } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import {
  Box,
  Button,
  Facts,
  Flex,
  formatDateTime,
  formatDay,
  Notice,
  QueryView,
  SidePanel,
  Span,
  Stack,
  TextLink,
  toast,
  type Fact,
} from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { FilingCard } from '../filing/FilingCard';
import { useTexts, type Texts } from '../texts';
import { PortOrderActions } from './PortOrderActions';
import { refreshMs } from './refreshMs';
import { orderName, PortStatusBadge } from './portOrderList';

export function PortOrderPanel({ orderId, onClose }: { orderId: string; onClose: () => void }): ReactElement {
  const t = useTexts();
  const query = useQuery({
    ...getPortOrder({ port_order_id: orderId }),
    refetchInterval: ({ state }) => refreshMs(state.data ? [state.data] : []),
  });
  return (
    <SidePanel
      title={query.data ? orderName(t, query.data) : t('porting.order')}
      description={query.data && t(`porting.direction.${query.data.direction}`)}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(order) => (
          <Stack gap="5">
            {order.rejection_reason && (
              <Notice tone="warning">{t('porting.rejectedFor', { reason: order.rejection_reason })}</Notice>
            )}
            {order.is_open && order.direction === 'in' && <FilingCard order={order} />}
            <Facts items={factsOf(t, order)} />
            {order.is_open && <PortOrderActions order={order} />}
          </Stack>
        )}
      </QueryView>
    </SidePanel>
  );
}

function factsOf(t: Texts, order: PortOrder): Fact[] {
  const { direction, customer_id, confirmed_date, closed_at } = order;
  const account: Fact[] = [
    { label: t('porting.account'), value: order.account_number },
    {
      label: t('porting.pin'),
      value: order.has_pin ? <Pin key={order.updated_at} orderId={order.id} /> : null,
    },
    { label: t('porting.address'), value: <Span whiteSpace="pre-line">{order.service_address}</Span> },
    {
      label: t('field.customer'),
      value: customer_id && <TextLink to={paths.customer(customer_id)}>{order.customer_name}</TextLink>,
    },
  ];
  return [
    { label: t('field.status'), value: <PortStatusBadge status={order.status} /> },
    {
      label: t('porting.numbers'),
      value: order.numbers.map((number) => <Box key={number}>{showNumber(`+${number}`)}</Box>),
    },
    { label: t(`porting.carrierOf.${direction}`), value: order.carrier },
    ...(direction === 'in' ? account : []),
    { label: t('field.created'), value: formatDateTime(order.created_at) },
    { label: t('porting.requestedDate'), value: formatDay(order.requested_date) },
    { label: t('porting.confirmedDate'), value: confirmed_date && formatDay(confirmed_date) },
    ...(closed_at ? [{ label: t(`porting.status.${order.status}`), value: formatDateTime(closed_at) }] : []),
  ];
}

function Pin({ orderId }: { orderId: string }): ReactElement {
  const t = useTexts();
  const { data, mutate, reset } = useMutation({
    ...revealPortPin,
    gcTime: 0,
    onError: (error) => toast.error(error),
  });
  return (
    <Flex align="center" gap="3">
      {data && <Span fontFamily="mono">{data.account_pin}</Span>}
      <Button writes onClick={() => (data ? reset() : mutate({ port_order_id: orderId }))}>
        {data ? t('porting.hidePin') : t('porting.showPin')}
      </Button>
    </Flex>
  );
}
