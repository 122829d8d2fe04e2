import type { InputOf, listNumbers, PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatDateTime, Span, TextLink } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { ReactNode } from 'react';
import { localeOf } from '../number/localeOf';
import { numberColumns } from '../number/numberColumns';
import { NumberUsage } from '../number/NumberUsage';
import type { Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listNumbers>>;

const types: PhoneNumber['type'][] = ['local', 'tollfree', 'international', 'external'];
const usages: PhoneNumber['used_as'][] = [
  'unassigned',
  'primary_number',
  'virtual_number',
  'ring_group',
  'bridge',
];
const inactive = 'disabled,ported_out,deleted';

export function numberList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.numbers(),
    searchLabel: t('list.search'),
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'active', label: t('list.active'), filters: { status: 'enabled' } },
      { key: 'inventory', label: t('list.inventory'), filters: { status: 'reseller_inventory' } },
      { key: 'inactive', label: t('list.inactive'), filters: { status: `in:${inactive}` } },
      { key: 'ported_in', label: t('list.portedIn'), filters: { ported_in: 'true' } },
      { key: 'local', label: t('type.local'), filters: { type: 'local' } },
      { key: 'tollfree', label: t('type.tollfree'), filters: { type: 'tollfree' } },
      { key: 'international', label: t('type.international'), filters: { type: 'international' } },
      { key: 'no_e911', label: t('list.noE911'), filters: { lacks_e911: 'true' } },
      {
        key: 'unlisted',
        label: t('callerNames.unlisted'),
        filters: { cnam_status: 'in:not_listed,not_set_up,failed' },
      },
      {
        key: 'unproven',
        label: t('proof.unproven'),
        filters: { is_proven: 'false', status: 'in:reseller_inventory,enabled,disabled' },
      },
    ],
    fields: [
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      { name: 'rate_center', label: t('field.rateCenter'), type: 'text' },
      { name: 'city', label: t('field.city'), type: 'text' },
      { name: 'state', label: t('field.state'), type: 'text' },
      { name: 'area_code', label: t('field.areaCode'), type: 'text' },
      {
        name: 'type',
        label: t('field.type'),
        type: 'multi',
        options: types.map((type) => ({ value: type, label: t(`type.${type}`) })),
        inSearch: true,
      },
      {
        name: 'status',
        label: t('field.status'),
        type: 'list',
        options: [
          { value: 'enabled', label: t('list.active') },
          { value: inactive, label: t('list.inactive') },
          { value: 'reseller_inventory', label: t('list.inventory') },
          { value: 'pending', label: t('status.pending') },
          { value: 'deleted', label: t('status.deleted') },
        ],
        inSearch: true,
      },
      {
        name: 'used_as',
        label: t('field.usage'),
        type: 'multi',
        options: usages.map((usage) => ({ value: usage, label: t(`usage.${usage}`) })),
      },
      { name: 'ported_in', label: t('list.portedIn'), type: 'boolean', inSearch: true },
      { name: 'is_available', label: t('card.available'), type: 'boolean' },
      { name: 'is_aging', label: t('status.aging'), type: 'boolean' },
      { name: 'lacks_e911', label: t('list.noE911'), type: 'boolean' },
      { name: 'is_proven', label: t('proof.proven'), type: 'boolean' },
      { name: 'created_at', label: t('field.created'), type: 'date' },
    ],
  };
}

export function numberListColumns(t: Texts): Column<PhoneNumber, Field>[] {
  const { number, rateCenter, locale, type } = numberColumns(t);
  return [
    { ...number, sort: 'number' },
    {
      header: t('field.customer'),
      sort: 'customer_name',
      hideBelow: 'md',
      cell: ({ customer_id, customer_name }) =>
        customer_id && (
          <TextLink to={paths.customer(customer_id)} display="block" maxW="32" truncate>
            {customer_name}
          </TextLink>
        ),
    },
    { ...rateCenter, sort: 'rate_center', cell: (row) => clipped(row.rate_center, '20') },
    { ...locale, sort: 'city', hideBelow: 'md', cell: (row) => clipped(localeOf(row), '28') },
    { ...type, sort: 'type' },
    { header: t('field.areaCode'), sort: 'area_code', hideBelow: 'xl', cell: (row) => row.area_code },
    { header: t('field.usage'), sort: 'used_as', cell: (row) => <NumberUsage number={row} /> },
    {
      header: t('field.created'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'md',
      cell: (row) => formatDateTime(row.created_at),
    },
  ];
}

/** Eight columns fit a laptop's screen only if long place names give way. */
function clipped(text: string | null, width: string): ReactNode {
  return (
    text && (
      <Span display="block" maxW={width} title={text} truncate>
        {text}
      </Span>
    )
  );
}
