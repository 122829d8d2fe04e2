import { getActivity } from '@patchbay/shared-api';
import {
  Card,
  EmptyState,
  formatDateTime,
  formatNumber,
  Grid,
  Notice,
  Page,
  QueryView,
  viewerTimeZone,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Router } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { hourPoints, samplePoints } from './activity/activityPoints';
import { LiveCalls } from './activity/LiveCalls';
import { polling } from './activity/polling';
import { RecentChanges } from './activity/RecentChanges';
import { Chart } from './chart/Chart';

export function ActivityPage(): ReactElement {
  const t = useTexts();
  const query = useQuery({ ...getActivity({ tz: viewerTimeZone() }), ...polling });
  return (
    <Page title={t('activity.title')} description={t('activity.description')}>
      {query.isRefetchError && (
        <Notice tone="warning">
          {t('activity.stale', { time: formatDateTime(new Date(query.dataUpdatedAt).toISOString()) })}
        </Notice>
      )}
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        <Card flush title={t('activity.calls')}>
          <QueryView query={query}>
            {({ hours }) => (
              <Chart
                shape="bars"
                name={t('chart.calls')}
                pointName={t('chart.hour')}
                format={formatNumber}
                points={hourPoints(hours)}
              />
            )}
          </QueryView>
        </Card>
        <Card flush title={t('activity.devices')}>
          <QueryView query={query}>
            {({ device_samples }) =>
              device_samples.length === 0 ? (
                <EmptyState icon={Router} title={t('activity.noSamples')} />
              ) : (
                <Chart
                  shape="line"
                  name={t('activity.devices')}
                  pointName={t('chart.time')}
                  format={formatNumber}
                  points={samplePoints(device_samples)}
                />
              )
            }
          </QueryView>
        </Card>
      </Grid>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 2fr) minmax(0, 1fr)' }}
        alignItems="start"
        gap="4"
      >
        <LiveCalls query={query} />
        <RecentChanges />
      </Grid>
    </Page>
  );
}
