import {
  getDeviceStats,
  getLineStats,
  getSwitchStatus,
  listCallingAlerts,
  listFailedJobs,
} from '@patchbay/shared-api';
import { unusualCalling } from '@patchbay/shared-api/rules';
import { paths, Writes } from '@patchbay/shared-platform';
import {
  Box,
  Card,
  EmptyState,
  ErrorState,
  formatDateTime,
  formatNumber,
  Loading,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Globe, RotateCw, ServerOff, Siren, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { failedJobsPath } from '../../paths';
import { useTexts } from '../texts';
import { AttentionItem, type Concern } from './AttentionItem';
import { DismissAlertButton } from './DismissAlertButton';

/** An overview is often left open, and each minute of toll fraud costs money. */
const everyMinute = { refetchInterval: 60_000 };

export function NeedsAttention(): ReactElement {
  const t = useTexts();
  const alerts = useQuery({ ...listCallingAlerts({ limit: 1000 }), ...everyMinute });
  const lines = useQuery({ ...getLineStats(), ...everyMinute });
  const devices = useQuery({ ...getDeviceStats(), ...everyMinute });
  const jobs = useQuery({ ...listFailedJobs({ limit: 1 }), ...everyMinute });
  const pbx = useQuery({ ...getSwitchStatus(), ...everyMinute });
  const checks = [alerts, lines, devices, jobs, pbx];
  const failed = checks.filter(({ isError }) => isError);
  const isPending = checks.some((query) => query.isPending);

  const concerns = (alerts.data?.data ?? []).map((alert): Concern => ({
    icon: Globe,
    tone: 'danger',
    title: t('attention.abroad', { ...counted(alert.calls), name: alert.customer_name }),
    detail: t('attention.abroadDetail', {
      minutes: formatNumber(alert.minutes),
      since: formatDateTime(alert.since),
      usual: formatNumber(alert.usual_minutes),
    }),
    to: paths.calls('customer', {
      customer_id: alert.customer_id,
      cost_type: 'is:international',
      start_time: `between:${alert.since},${alert.until}`,
    }),
    action: (
      <Writes needs="lines.edit">
        <DismissAlertButton alert={alert} />
      </Writes>
    ),
  }));
  const { state, since } = pbx.data ?? {};
  if (since && (state === 'silent' || state === 'behind')) {
    concerns.unshift({
      icon: ServerOff,
      tone: 'danger',
      title: t(`attention.switch.${state}`),
      detail: t('attention.switch.detail', { since: formatDateTime(since) }),
      to: `${paths.settings('staff')}?tab=carrier`,
    });
  }
  if (lines.data?.total_lacking_e911) {
    concerns.push({
      icon: Siren,
      tone: 'warning',
      title: t('attention.e911', counted(lines.data.total_lacking_e911)),
      detail: t('attention.e911Detail'),
      to: paths.lines('no_e911'),
    });
  }
  if (jobs.data?.total) {
    concerns.push({
      icon: RotateCw,
      tone: 'warning',
      title: t('attention.jobs', counted(jobs.data.total)),
      detail: t('attention.jobsDetail'),
      to: failedJobsPath,
    });
  }
  if (devices.data?.problems) {
    concerns.push({
      icon: WifiOff,
      tone: 'warning',
      title: t('attention.offline', counted(devices.data.problems)),
      detail: t('attention.offlineDetail'),
      to: paths.devices('all', { status: 'is:enabled', is_registered: 'is:false' }),
    });
  }

  return (
    <Card flush title={t('attention.title')} display="flex" flexDirection="column">
      {isPending ? (
        <Loading />
      ) : (
        <ul>
          {concerns.map((concern) => (
            <AttentionItem key={concern.to} {...concern} />
          ))}
        </ul>
      )}
      {failed[0] && (
        <ErrorState error={failed[0].error} onRetry={() => failed.forEach(({ refetch }) => void refetch())} />
      )}
      {!isPending && failed.length + concerns.length === 0 && (
        <EmptyState icon={CircleCheck} tone="success" title={t('attention.none')} />
      )}
      <Box as="p" mt="auto" px="4" py="3" color="fg.muted" fontSize="xs">
        {t('attention.rule', unusualCalling)}
      </Box>
    </Card>
  );
}

function counted(count: number): { count: number; shown: string } {
  return { count, shown: formatNumber(count) };
}
