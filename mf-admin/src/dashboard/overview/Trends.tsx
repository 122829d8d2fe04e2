import { getRevenue, getTrends } from '@patchbay/shared-api';
import { paths, useMay } from '@patchbay/shared-platform';
import { Card, formatMoney, formatNumber, Grid, QueryView, viewerTimeZone } from '@patchbay/shared-ui/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { RangePicker, useRange } from '../RangePicker';
import { percentChange } from './percentChange';
import { TrendTile } from './TrendTile';

const counts = ['new_customers', 'calls', 'missed_calls'] as const;

/** What the business earns, and how the chosen days compare with those before. */
export function Trends(): ReactElement {
  const t = useTexts();
  const [days] = useRange();
  const trends = useQuery({
    ...getTrends({ days, tz: viewerTimeZone() }),
    placeholderData: keepPreviousData,
  });
  const seesMoney = useMay('billing.view');
  const revenue = useQuery({ ...getRevenue(), enabled: seesMoney });

  const comparison = (now: number, before: number): string => {
    const change = percentChange(now, before);
    return change === null
      ? t('trends.noneBefore', { days })
      : t('trends.change', { change: `${change > 0 ? '+' : ''}${formatNumber(change)}`, days });
  };

  return (
    <Card flush title={t('trends.title')} actions={<RangePicker />} aria-busy={trends.isPlaceholderData}>
      <QueryView query={trends}>
        {(data) => (
          <Grid
            as="ul"
            templateColumns={{ base: '1fr 1fr', lg: `repeat(${seesMoney ? 4 : 3}, 1fr)` }}
            ms="-1px"
            mt="-1px"
          >
            {seesMoney && (
              <TrendTile
                label={t('trends.revenue')}
                to={`${paths.home('staff')}?tab=revenue`}
                value={revenue.data ? inMoney(revenue.data.currencies) || '—' : revenue.error?.message}
                note={
                  data.new_revenue.length > 0
                    ? t('trends.newRevenue', { amount: inMoney(data.new_revenue), days })
                    : t('trends.noNewRevenue', { days })
                }
              />
            )}
            {counts.map((name) => (
              <TrendTile
                key={name}
                label={t(`trends.${name}`)}
                value={formatNumber(data[name].now)}
                note={comparison(data[name].now, data[name].before)}
              />
            ))}
          </Grid>
        )}
      </QueryView>
    </Card>
  );
}

/** Currencies are never added together. */
function inMoney(sums: { currency: string; monthly_revenue: number }[]): string {
  return sums.map(({ currency, monthly_revenue }) => formatMoney(monthly_revenue, currency)).join(' + ');
}
