import { listUnderbilledCustomers } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { EmptyState, formatNumber, Span, Text } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { CircleCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { underbilledPath } from './addresses';
import { useTexts } from './texts';

export function UnderbilledPage(): ReactElement {
  const t = useTexts();
  const list = useList(listUnderbilledCustomers, {
    basePath: underbilledPath,
    searchLabel: t('underbilled.search'),
    defaultSort: 'display_name',
    quickFilters: [],
    fields: [{ name: 'seats', label: t('underbilled.seats'), type: 'integer' }],
  });
  const compared = (used: number | null, paid: number | null): ReactNode =>
    used === null || paid === null ? null : (
      <Span color={used > paid ? 'warning.fg' : undefined}>
        {t('underbilled.compared', { used: formatNumber(used), paid: formatNumber(paid) })}
      </Span>
    );
  return (
    <ListPage
      title={t('underbilled.title')}
      list={list}
      controls={<Text color="fg.muted">{t('underbilled.text')}</Text>}
      rowLink={({ id }) => paths.customer(id)}
      columns={[
        {
          header: t('field.customer'),
          sort: 'display_name',
          cell: (row) => <Span whiteSpace="normal">{row.display_name}</Span>,
        },
        {
          header: t('field.account'),
          sort: 'account_number',
          hideBelow: 'md',
          cell: (row) => row.account_number,
        },
        { header: t('underbilled.seats'), sort: 'seats', cell: (row) => compared(row.seats, row.seats_paid) },
        {
          header: t('underbilled.numbers'),
          hideBelow: 'md',
          cell: (row) => compared(row.numbers, row.numbers_paid),
        },
      ]}
      empty={<EmptyState icon={CircleCheck} tone="success" title={t('underbilled.empty')} />}
    />
  );
}
