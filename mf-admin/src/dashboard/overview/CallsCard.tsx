import { getCallsPerDay } from '@patchbay/shared-api';
import { paths, useSlotSettled } from '@patchbay/shared-platform';
import { Box, Card, EmptyState, formatNumber, Skeleton, viewerTimeZone } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { PhoneCall } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { Chart } from '../chart/Chart';
import { dayLabels } from '../chart/timeLabels';
import { useRange } from '../RangePicker';

const kinds = ['total', 'inbound', 'outbound', 'local', 'missed'] as const;

export function CallsCard(): ReactElement {
  const t = useTexts();
  const [days] = useRange();
  const cardsSettled = useSlotSettled('dashboard.card/v1');
  const query = useQuery({
    ...getCallsPerDay({ days, tz: viewerTimeZone() }),
    placeholderData: keepPreviousData,
  });
  const calls = query.data;

  return (
    <Card flush title={t('overview.calls.title')} aria-busy={query.isPlaceholderData}>
      <Stats
        bare
        query={query}
        items={kinds.map((name) => ({
          name,
          label: t(`overview.calls.${name}`),
          to: calls && logOf(name === 'total' ? 'all' : name, calls.from, calls.to),
        }))}
      />
      <Box borderTopWidth={query.isLoadingError ? undefined : '1px'}>
        {query.isPending && <Skeleton h="13.75rem" m="4" />}
        {calls?.total === 0 && <EmptyState icon={PhoneCall} title={t('overview.calls.empty')} />}
        {calls && calls.total > 0 && (
          <Chart
            shape="bars"
            name={t('chart.calls')}
            pointName={t('chart.day')}
            format={formatNumber}
            waits={!cardsSettled}
            points={calls.days.map(({ date, total }) => ({
              ...dayLabels(date),
              value: total,
              to: logOf('all', date, date),
            }))}
          />
        )}
      </Box>
    </Card>
  );
}

function logOf(quickFilter: string, from: string, to: string): string {
  return paths.calls(quickFilter, { start_time: `between:${from},${to}` });
}
