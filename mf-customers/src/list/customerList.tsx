import type { Customer, InputOf, listCustomers } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatDateTime } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import { MonthlyCharge } from '../profile/MonthlyCharge';
import { CustomerStatus, statusOptions } from '../status/CustomerStatus';
import type { Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listCustomers>>;

export function customerList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.customers(),
    searchLabel: t('list.search'),
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'residential', label: t('type.personal'), filters: { type: 'personal' } },
      { key: 'business', label: t('type.business'), filters: { type: 'business' } },
    ],
    fields: [
      { name: 'display_name', label: t('field.name'), type: 'text' },
      { name: 'first_name', label: t('field.firstName'), type: 'text' },
      { name: 'last_name', label: t('field.lastName'), type: 'text' },
      { name: 'business_name', label: t('field.businessName'), type: 'text' },
      { name: 'email', label: t('field.email'), type: 'text' },
      { name: 'phone', label: t('field.phone'), type: 'text' },
      { name: 'account_number', label: t('field.accountNumber'), type: 'text' },
      { name: 'external_id', label: t('field.externalId'), type: 'text' },
      { name: 'status', label: t('field.status'), type: 'multi', options: statusOptions(t), inSearch: true },
      { name: 'portal_access', label: t('field.portalAccess'), type: 'boolean' },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
    ],
  };
}

export function customerColumns(t: Texts): Column<Customer, Field>[] {
  return [
    { header: t('field.name'), sort: 'display_name', cell: (customer) => customer.display_name },
    {
      header: t('field.email'),
      sort: 'email',
      muted: true,
      hideBelow: 'md',
      cell: (customer) => customer.email,
    },
    {
      header: t('field.status'),
      sort: 'status',
      cell: (customer) => <CustomerStatus status={customer.status} />,
    },
    {
      header: t('field.accountNumber'),
      sort: 'account_number',
      hideBelow: 'md',
      cell: (customer) => customer.account_number,
    },
    {
      header: t('field.monthlyCharge'),
      sort: 'balance',
      align: 'end',
      hideBelow: 'md',
      cell: (customer) => <MonthlyCharge customer={customer} />,
    },
    {
      header: t('field.created'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'md',
      cell: (customer) => formatDateTime(customer.created_at),
    },
  ];
}
