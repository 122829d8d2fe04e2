import { listAging } from '@patchbay/shared-api';
import { agingBuckets, currencies } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { EmptyState, formatMoney, Span, Text } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BillingSections } from '../invoices/BillingSections';
import { useTexts } from './texts';

const amounts = [...agingBuckets, 'overdue', 'total'] as const;

export function AgingPage(): ReactElement {
  const t = useTexts();
  const list = useList(listAging, {
    basePath: '/aging',
    searchLabel: t('aging.search'),
    defaultSort: '-overdue',
    quickFilters: [
      { key: 'all', label: t('aging.all'), filters: {} },
      { key: 'overdue', label: t('aging.overdue'), filters: { overdue: 'gt:0' } },
    ],
    fields: [
      {
        name: 'currency',
        label: t('aging.currency'),
        type: 'list',
        options: currencies.map((value) => ({ value, label: value })),
      },
    ],
  });
  return (
    <>
      <BillingSections current="aging" />
      <ListPage
        title={t('aging.title')}
        list={list}
        controls={<Text color="fg.muted">{t('aging.text')}</Text>}
        rowLink={({ customer_id }) => paths.invoices('customer', { customer_id })}
        columns={[
          {
            header: t('aging.customer'),
            sort: 'customer_name',
            cell: (row) => <Span whiteSpace="normal">{row.customer_name}</Span>,
          },
          ...amounts.map((name) => ({
            header: t(`aging.${name}`),
            sort: name,
            align: 'end' as const,
            hideBelow: name === 'overdue' || name === 'total' ? undefined : ('md' as const),
            cell: (row: Record<typeof name, number> & { currency: string }) =>
              row[name] > 0 ? formatMoney(row[name], row.currency) : null,
          })),
        ]}
        empty={<EmptyState icon={CircleCheck} tone="success" title={t('aging.empty')} />}
      />
    </>
  );
}
