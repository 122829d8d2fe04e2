import { getAnalytics, getDeviceStats, type Analytics } from '@patchbay/shared-api';
import { sessionGapMinutes } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import {
  Card,
  EmptyState,
  formatNumber,
  Grid,
  Page,
  QueryView,
  Span,
  viewerTimeZone,
} from '@patchbay/shared-ui/core';
import { DataTable, Stats } from '@patchbay/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { Chart } from './chart/Chart';
import { dayLabels } from './chart/timeLabels';
import { RangePicker, useRange } from './RangePicker';

export function AnalyticsPage(): ReactElement {
  const t = useTexts();
  const [days] = useRange();
  const query = useQuery({
    ...getAnalytics({ days, tz: viewerTimeZone() }),
    placeholderData: keepPreviousData,
    // The viewer's own way here adds to it.
    staleTime: 0,
  });
  return (
    <Page
      title={t('analytics.title')}
      description={t('analytics.description', { minutes: sessionGapMinutes })}
      actions={<RangePicker />}
    >
      <Stats
        query={useQuery(getDeviceStats())}
        items={[
          { name: 'total_online', label: t('analytics.online'), to: paths.devices('registered') },
          { name: 'total_active', label: t('analytics.assigned'), to: paths.devices('active') },
        ]}
      />
      <QueryView query={query}>
        {(analytics) =>
          analytics.sessions === 0 ? (
            <EmptyState icon={ChartLine} title={t('analytics.empty')} />
          ) : (
            <PortalUse analytics={analytics} />
          )
        }
      </QueryView>
    </Page>
  );
}

const measures = [
  { name: 'sessions', shape: 'bars', format: formatNumber },
  { name: 'page_views', shape: 'bars', format: formatNumber },
  { name: 'pages_per_session', shape: 'line', format: formatNumber },
  { name: 'average_seconds', shape: 'line', format: formatDuration, step: 60 },
] as const;

function PortalUse({ analytics }: { analytics: Analytics }): ReactElement {
  const t = useTexts();
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
      {measures.map(({ name, ...drawing }) => (
        <Card
          key={name}
          flush
          title={t(`analytics.${name}`)}
          actions={
            <Span fontSize="xl" fontWeight="semibold" letterSpacing="-0.02em">
              {drawing.format(analytics[name] ?? 0)}
            </Span>
          }
        >
          <Chart
            {...drawing}
            name={t(`analytics.${name}`)}
            pointName={t('chart.day')}
            points={analytics.days.map((day) => ({ ...dayLabels(day.date), value: day[name] }))}
          />
        </Card>
      ))}
      <Card flush title={t('analytics.top')} gridColumn="1 / -1">
        <DataTable
          label={t('analytics.top')}
          rows={analytics.top_routes.map((row) => ({ ...row, id: row.route }))}
          columns={[
            // An optional part of a template is a list's quick filter, which says nothing of the screen.
            { header: t('analytics.screen'), cell: ({ route }) => route.replace(/\/:\w+\?/g, '') },
            { header: t('analytics.page_views'), align: 'end', cell: (row) => formatNumber(row.page_views) },
          ]}
        />
      </Card>
    </Grid>
  );
}

/** As `4m 05s`. */
function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}m ${String(seconds % 60).padStart(2, '0')}s`;
}
