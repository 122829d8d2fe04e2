import { listInvoices } from '@patchbay/shared-api';
import { EmptyState, formatMoney, Span, Text } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { invoiceDay } from '../invoices/dates';
import { InvoiceStatus } from '../invoices/InvoiceStatus';
import { useTexts as useInvoiceTexts } from '../invoices/texts';
import { HolderOnly } from './HolderOnly';
import { SuspensionNotice } from './SuspensionNotice';
import { useTexts } from './texts';
import { useStanding } from './useStanding';

export function MyInvoicesPage(): ReactElement {
  return (
    <HolderOnly>
      <Invoices />
    </HolderOnly>
  );
}

function Invoices(): ReactElement {
  const t = useTexts();
  const common = useInvoiceTexts();
  const standing = useStanding();
  const list = useList(listInvoices, {
    basePath: '/account/invoices',
    searchLabel: t('search'),
    defaultSort: '-sequence',
    quickFilters: [],
    fields: [{ name: 'issued_at', label: common('field.issued'), type: 'date' }],
  });
  return (
    <ListPage
      title={common('list.title')}
      list={list}
      rowLink={({ id }) => `/account/invoices/${id}`}
      controls={
        <>
          <SuspensionNotice />
          {standing && (
            <Text>
              {t(standing.amount_owed < 0 ? 'credit' : 'owed')}{' '}
              <Span fontSize="lg" fontWeight="semibold">
                {formatMoney(Math.abs(standing.amount_owed), standing.currency)}
              </Span>
            </Text>
          )}
        </>
      }
      columns={[
        { header: common('field.number'), sort: 'sequence', cell: (row) => row.number },
        { header: common('field.status'), cell: (row) => <InvoiceStatus invoice={row} /> },
        {
          header: common('field.issued'),
          hideBelow: 'md',
          muted: true,
          cell: (row) => invoiceDay(row.issued_at, row),
        },
        {
          header: common('field.due'),
          hideBelow: 'md',
          muted: true,
          cell: (row) => invoiceDay(row.due_at, row),
        },
        { header: common('sums.total'), align: 'end', cell: (row) => formatMoney(row.total, row.currency) },
        {
          header: common('sums.due'),
          align: 'end',
          hideBelow: 'md',
          cell: (row) => (row.amount_due > 0 ? formatMoney(row.amount_due, row.currency) : null),
        },
      ]}
      empty={<EmptyState icon={ReceiptText} title={t('empty')} />}
    />
  );
}
