import type { DeviceOrder, InputOf, listDeviceOrders } from '@patchbay/shared-api';
import { deviceOrderStatuses } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, Box, formatDateTime, Span } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listDeviceOrders>>;

const tones = { submitted: 'accent', received: 'neutral', cancelled: 'neutral' } as const;

export function OrderStatus({ status }: Pick<DeviceOrder, 'status'>): ReactElement {
  const t = useTexts();
  return <Badge tone={tones[status]}>{t(`orders.status.${status}`)}</Badge>;
}

export function OrderItems({ items }: Pick<DeviceOrder, 'items'>): ReactElement {
  const t = useTexts();
  return (
    <Box py="1.5" whiteSpace="normal">
      {items.map(({ model_id, model, quantity }) => (
        <Box key={model_id}>{t('orders.item', { quantity, model })}</Box>
      ))}
    </Box>
  );
}

export function deviceOrderList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.deviceOrders(),
    searchLabel: t('orders.search'),
    quickFilters: [
      { key: 'all', label: t('orders.all'), filters: {} },
      ...deviceOrderStatuses.map((status) => ({
        key: status,
        label: t(`orders.status.${status}`),
        filters: { status },
      })),
    ],
    fields: [
      { name: 'shipping_address', label: t('orders.address'), type: 'text' },
      { name: 'created_at', label: t('orders.placedAt'), type: 'date' },
    ],
  };
}

export function deviceOrderColumns(t: Texts): Column<DeviceOrder, Field>[] {
  return [
    { header: t('orders.reference'), sort: 'reference', cell: (row) => row.reference },
    { header: t('orders.state'), sort: 'status', cell: (row) => <OrderStatus status={row.status} /> },
    { header: t('orders.devices'), cell: (row) => <OrderItems items={row.items} /> },
    {
      header: t('orders.address'),
      hideBelow: 'xl',
      cell: (row) => (
        <Span display="block" maxW="64" truncate>
          {row.shipping_address.replaceAll('\n', ', ')}
        </Span>
      ),
    },
    {
      header: t('orders.placedAt'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'md',
      cell: (row) => formatDateTime(row.created_at),
    },
  ];
}
