import type { InputOf, listPortOrders, PortOrder } from '@patchbay/shared-api';
import { portStatuses, showNumber, type PortStatus } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, formatDateTime, formatDay, type Tone } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listPortOrders>>;

const tones: Record<PortStatus, Tone> = {
  submitted: 'neutral',
  confirmed: 'accent',
  rejected: 'danger',
  completed: 'neutral',
  cancelled: 'neutral',
};

export function PortStatusBadge({ status }: { status: PortStatus }): ReactElement {
  const t = useTexts();
  return <Badge tone={tones[status]}>{t(`porting.status.${status}`)}</Badge>;
}

export function orderName(t: Texts, { numbers }: PortOrder): string {
  const number = showNumber(`+${numbers[0]}`);
  return numbers.length === 1 ? number : t('porting.andMore', { number, more: numbers.length - 1 });
}

export function portOrderList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.porting(),
    searchLabel: t('porting.search'),
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'pending', label: t('porting.pending'), filters: { direction: 'in', is_open: 'true' } },
      { key: 'in', label: t('porting.direction.in'), filters: { direction: 'in' } },
      { key: 'out', label: t('porting.direction.out'), filters: { direction: 'out' } },
    ],
    fields: [
      { name: 'carrier', label: t('porting.carrier'), type: 'text' },
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      {
        name: 'status',
        label: t('field.status'),
        type: 'multi',
        options: portStatuses.map((status) => ({ value: status, label: t(`porting.status.${status}`) })),
        inSearch: true,
      },
      { name: 'created_at', label: t('field.created'), type: 'date' },
    ],
  };
}

export function portOrderColumns(t: Texts): Column<PortOrder, Field>[] {
  return [
    { header: t('porting.numbers'), cell: (row) => orderName(t, row) },
    { header: t('field.status'), sort: 'status', cell: (row) => <PortStatusBadge status={row.status} /> },
    {
      header: t('porting.filing'),
      muted: true,
      hideBelow: 'md',
      cell: (row) => (row.is_open ? t(`porting.filingStatus.${row.filing_status ?? 'none'}`) : null),
    },
    {
      header: t('field.type'),
      sort: 'direction',
      hideBelow: 'md',
      cell: (row) => t(`porting.direction.${row.direction}`),
    },
    { header: t('porting.carrier'), sort: 'carrier', hideBelow: 'md', cell: (row) => row.carrier },
    { header: t('field.customer'), sort: 'customer_name', hideBelow: 'xl', cell: (row) => row.customer_name },
    {
      header: t('porting.date'),
      hideBelow: 'md',
      cell: (row) => formatDay(row.confirmed_date ?? row.requested_date),
    },
    {
      header: t('field.created'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'xl',
      cell: (row) => formatDateTime(row.created_at),
    },
  ];
}
