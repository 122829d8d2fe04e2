import { listPayments } from '@patchbay/shared-api';
import { paymentMethods } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { EmptyState, formatDay, formatMoney, Span } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { BillingSections } from '../invoices/BillingSections';
import { TakenBack } from './TakenBack';
import { useTexts } from './texts';

export function PaymentsPage(): ReactElement {
  const t = useTexts();
  const list = useList(listPayments, {
    basePath: '/payments',
    searchLabel: t('list.search'),
    defaultSort: '-created_at',
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'refunded', label: t('list.takenBack'), filters: { amount_refunded: 'gt:0' } },
      { key: 'disputed', label: t('list.disputed'), filters: { is_disputed: 'true' } },
    ],
    fields: [
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      {
        name: 'method',
        label: t('field.method'),
        type: 'list',
        options: paymentMethods.map((value) => ({ value, label: t(`method.${value}`) })),
      },
    ],
  });
  return (
    <>
      <BillingSections current="payments" />
      <ListPage
        title={t('title')}
        list={list}
        rowLink={({ invoice_id }) => paths.invoice(invoice_id)}
        columns={[
          {
            header: t('field.customer'),
            sort: 'customer_name',
            cell: (row) => <Span whiteSpace="normal">{row.customer_name}</Span>,
          },
          { header: t('field.invoice'), hideBelow: 'md', cell: (row) => row.invoice_number },
          {
            header: t('field.received'),
            sort: 'received_on',
            hideBelow: 'md',
            cell: (row) => formatDay(row.received_on),
          },
          {
            header: t('field.method'),
            sort: 'method',
            hideBelow: 'md',
            cell: (row) => t(`method.${row.method}`),
          },
          { header: t('field.reference'), muted: true, hideBelow: 'xl', cell: (row) => row.reference },
          {
            header: t('field.amount'),
            sort: 'amount',
            align: 'end',
            cell: (row) => (
              <>
                <TakenBack payment={row} /> {formatMoney(row.amount, row.currency)}
              </>
            ),
          },
        ]}
        empty={<EmptyState icon={Banknote} title={t('list.empty')} />}
      />
    </>
  );
}
