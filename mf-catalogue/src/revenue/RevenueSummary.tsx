import { getRevenue, type DataOf } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import {
  Card,
  EmptyState,
  Flex,
  formatMoney,
  formatNumber,
  Notice,
  QueryView,
  Span,
  Stack,
  TextLink,
} from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function RevenueSummary(): ReactElement {
  const t = useTexts();
  const revenue = useQuery(getRevenue());
  return (
    <QueryView query={revenue}>
      {({ currencies, unbilled_customers: count }) => (
        <Stack gap="4">
          {count > 0 && (
            <Notice tone="warning">
              <TextLink to={paths.unbilledCustomers()} color="inherit" textDecoration="underline">
                {t('revenue.unbilled', { count, number: formatNumber(count) })}
              </TextLink>
            </Notice>
          )}
          {currencies.map((earned) => (
            <CurrencyCard key={earned.currency} earned={earned} />
          ))}
          {currencies.length === 0 && (
            <Card>
              <EmptyState icon={Repeat} title={t('revenue.empty')} description={t('revenue.emptyHint')} />
            </Card>
          )}
        </Stack>
      )}
    </QueryView>
  );
}

function CurrencyCard({ earned }: { earned: DataOf<typeof getRevenue>['currencies'][number] }): ReactElement {
  const t = useTexts();
  const { currency, monthly_revenue: total, subscriptions: count } = earned;
  const title = t('revenue.title', { currency });
  return (
    <Card flush title={title}>
      <Flex align="baseline" wrap="wrap" columnGap="4" px="4" py="3">
        <Span fontSize="xl" fontWeight="semibold">
          {formatMoney(total, currency)}
        </Span>
        <TextLink to={paths.subscriptions('active', { currency })}>
          {t('revenue.active', { count, number: formatNumber(count) })}
        </TextLink>
      </Flex>
      <DataTable
        label={title}
        rows={earned.plans}
        columns={[
          { header: t('field.plan'), cell: ({ name }) => <Span whiteSpace="normal">{name}</Span> },
          {
            header: t('subscriptions.title'),
            align: 'end',
            cell: ({ id, subscriptions }) => (
              <TextLink to={paths.subscriptions('active', { currency, plan_id: id })}>
                {formatNumber(subscriptions)}
              </TextLink>
            ),
          },
          {
            header: t('revenue.monthly'),
            align: 'end',
            cell: (plan) => formatMoney(plan.monthly_revenue, currency),
          },
          {
            header: t('revenue.share'),
            align: 'end',
            muted: true,
            hideBelow: 'md',
            cell: (plan) => (total > 0 ? `${Math.round((100 * plan.monthly_revenue) / total)}%` : null),
          },
        ]}
      />
    </Card>
  );
}
