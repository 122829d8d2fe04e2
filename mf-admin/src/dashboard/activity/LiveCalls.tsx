import { getLineStats, type Activity } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, Card, EmptyState, formatNumber, QueryView, TextLink } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { PhoneCall } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { polling } from './polling';

type LiveCall = Activity['live_calls'][number];

export function LiveCalls({ query }: { query: UseQueryResult<Activity> }): ReactElement {
  const t = useTexts();
  const lines = useQuery({ ...getLineStats(), ...polling }).data?.total_live_call;
  const shown = (number: string | null): string =>
    number ? showNumber(number.length > 7 ? `+${number}` : number) : t('activity.live.unknown');
  const columns: Column<LiveCall>[] = [
    { header: t('activity.live.from'), cell: (call) => shown(call.from_number) },
    { header: t('activity.live.to'), cell: (call) => shown(call.to_number) },
    { header: t('activity.live.customer'), hideBelow: 'md', cell: (call) => call.customer_name },
    {
      header: t('activity.live.state'),
      hideBelow: 'md',
      cell: ({ is_answered }) => (
        <Badge dot tone={is_answered ? 'success' : 'warning'}>
          {t(is_answered ? 'activity.live.answered' : 'activity.live.ringing')}
        </Badge>
      ),
    },
  ];

  return (
    <Card
      flush
      title={t('activity.live.title')}
      actions={
        lines !== undefined && (
          <TextLink to={paths.lines('live_call')}>
            {t('activity.live.lines', { count: lines, shown: formatNumber(lines) })}
          </TextLink>
        )
      }
    >
      <QueryView query={query}>
        {({ live_calls }) =>
          live_calls.length === 0 ? (
            <EmptyState icon={PhoneCall} title={t('activity.live.empty')} />
          ) : (
            <DataTable
              label={t('activity.live.title')}
              columns={columns}
              rows={live_calls}
              rowLink={({ id }) => paths.calls('all', { call: id })}
            />
          )
        }
      </QueryView>
    </Card>
  );
}
