import { listMargins } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import {
  Box,
  EmptyState,
  formatMoney,
  formatNumber,
  Select,
  Span,
  Text,
  useSearchParam,
  viewerLocale,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Coins } from 'lucide-react';
import type { ReactElement } from 'react';
import { ratePaths } from './ratePaths';
import { useTexts } from './texts';

const monthsOffered = 24;

function recentMonths(now = new Date()): { value: string; label: string }[] {
  return Array.from({ length: monthsOffered }, (_, back) => {
    const first = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back));
    return {
      value: first.toISOString().slice(0, 7),
      label: first.toLocaleDateString(viewerLocale(), { month: 'long', year: 'numeric', timeZone: 'UTC' }),
    };
  });
}

export function MarginsPage(): ReactElement {
  const t = useTexts();
  const months = recentMonths();
  const [chosen, setMonth] = useSearchParam('month');
  // The last month that is complete, unless another is chosen.
  const month = (months.find(({ value }) => value === chosen) ?? months[1])?.value;
  const list = useList(listMargins, {
    basePath: ratePaths.margins,
    searchLabel: t('field.customer'),
    quickFilters: [],
    defaultSort: 'margin',
    fields: [],
    params: { month },
  });
  const money = (field: 'invoiced' | 'credited' | 'cost') =>
    ({ header: t(`margins.${field}`), sort: field, align: 'end', hideBelow: 'md' }) as const;
  return (
    <ListPage
      title={t('margins.title')}
      list={list}
      controls={<Text color="fg.muted">{t('margins.about')}</Text>}
      actions={
        <Box w="48">
          <Select
            aria-label={t('margins.month')}
            options={months}
            value={month}
            onChange={(event) => setMonth(event.target.value)}
          />
        </Box>
      }
      rowLink={({ customer_id }) => paths.customer(customer_id)}
      columns={[
        {
          header: t('field.customer'),
          sort: 'customer_name',
          cell: (row) => <Span whiteSpace="normal">{row.customer_name}</Span>,
        },
        { ...money('invoiced'), cell: (row) => formatMoney(row.invoiced, row.currency) },
        { ...money('credited'), cell: (row) => formatMoney(row.credited, row.currency) },
        { ...money('cost'), cell: (row) => formatMoney(row.cost, row.currency) },
        {
          header: t('margins.unknown'),
          sort: 'calls_without_cost',
          align: 'end',
          muted: true,
          hideBelow: 'md',
          cell: (row) => formatNumber(row.calls_without_cost),
        },
        {
          header: t('margins.margin'),
          sort: 'margin',
          align: 'end',
          cell: ({ margin, currency, calls_without_cost }) => {
            const amount = formatMoney(margin, currency);
            return (
              <Span fontWeight="medium">
                {calls_without_cost > 0 ? t('margins.atMost', { amount }) : amount}
              </Span>
            );
          },
        },
      ]}
      empty={<EmptyState icon={Coins} title={t('margins.empty')} />}
    />
  );
}
