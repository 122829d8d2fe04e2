import type { InputOf, Invoice, listInvoices } from '@patchbay/shared-api';
import { currencies, invoiceStatuses } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, Flex, formatMoney, Span } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { invoiceDay } from './dates';
import { InvoiceStatus } from './InvoiceStatus';
import { useTexts, type Texts } from './texts';

type Field = FieldOf<InputOf<typeof listInvoices>>;

export function invoiceList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.invoices(),
    searchLabel: t('list.search'),
    defaultSort: '-warning_count,-created_at',
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'draft', label: t('stats.draft'), filters: { status: 'draft' } },
      { key: 'review', label: t('stats.review'), filters: { warning_count: 'gt:0' } },
      { key: 'open', label: t('stats.open'), filters: { status: 'open' } },
      { key: 'overdue', label: t('stats.overdue'), filters: { is_overdue: 'true' } },
      { key: 'paid', label: t('stats.paid'), filters: { status: 'paid' } },
    ],
    fields: [
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      {
        name: 'status',
        label: t('field.status'),
        type: 'list',
        options: invoiceStatuses.map((value) => ({ value, label: t(`status.${value}`) })),
      },
      {
        name: 'currency',
        label: t('field.currency'),
        type: 'list',
        options: currencies.map((value) => ({ value, label: value })),
      },
      { name: 'issued_at', label: t('field.issued'), type: 'date', inSearch: true },
      { name: 'due_at', label: t('field.due'), type: 'date' },
    ],
  };
}

export function invoiceColumns(t: Texts): Column<Invoice, Field>[] {
  return [
    { header: t('field.customer'), sort: 'customer_name', cell: (row) => row.customer_name },
    { header: t('field.number'), sort: 'sequence', cell: (row) => row.number },
    { header: t('field.status'), sort: 'status', cell: (row) => <Standing invoice={row} /> },
    {
      header: t('sums.total'),
      sort: 'total',
      align: 'end',
      cell: (row) => formatMoney(row.total, row.currency),
    },
    {
      header: t('sums.due'),
      sort: 'amount_due',
      align: 'end',
      cell: (row) =>
        row.status !== 'draft' && row.amount_due > 0 ? formatMoney(row.amount_due, row.currency) : null,
    },
    {
      header: t('field.issued'),
      sort: 'issued_at',
      muted: true,
      hideBelow: 'xl',
      cell: (row) => invoiceDay(row.issued_at, row),
    },
    { header: t('field.due'), sort: 'due_at', muted: true, cell: (row) => invoiceDay(row.due_at, row) },
  ];
}

/** The status, and a draft's first warning. */
function Standing({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useTexts();
  const [first, ...others] = invoice.warnings;
  return (
    <Flex gap="1.5" align="center">
      <InvoiceStatus invoice={invoice} />
      {first && <Badge tone="warning">{t(`warning.${first}.label`)}</Badge>}
      {others.length > 0 && <Span color="fg.muted">+{others.length}</Span>}
    </Flex>
  );
}

export function InvoicePhoneRow({ invoice }: { invoice: Invoice }): ReactElement {
  return (
    <Flex direction="column" gap="1" py="2.5">
      <Flex justify="space-between" gap="3">
        <Span fontWeight="medium">{invoice.customer_name}</Span>
        {formatMoney(invoice.total, invoice.currency)}
      </Flex>
      <Flex justify="space-between" gap="3" color="fg.muted">
        <Standing invoice={invoice} />
        {invoice.number}
      </Flex>
    </Flex>
  );
}
