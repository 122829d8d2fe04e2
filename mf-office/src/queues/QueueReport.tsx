import { getQueueReport, type DataOf } from '@patchbay/shared-api';
import { formatDuration, usageDays } from '@patchbay/shared-api/rules';
import { Card, EmptyState, formatDay, formatNumber, QueryView } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

type Row = DataOf<typeof getQueueReport>['total'] & { id: string };

const counts = ['calls', 'answered', 'abandoned', 'exited'] as const;
const waits = ['average_wait', 'longest_wait'] as const;

export function QueueReport({ queueId }: { queueId: string }): ReactElement {
  const t = useTexts();
  const title = t('queues.report.title', { days: usageDays });
  const columns: Column<Row>[] = [
    { header: t('queues.report.day'), cell: ({ id }) => id },
    ...counts.map((name): Column<Row> => ({
      header: t(`queues.report.${name}`),
      align: 'end',
      cell: (row) => formatNumber(row[name]),
    })),
    ...waits.map((name): Column<Row> => ({
      header: t(`queues.report.${name}`),
      align: 'end',
      cell: (row) => {
        const seconds = row[name];
        return seconds === null ? null : formatDuration(seconds);
      },
    })),
  ];
  return (
    <Card flush title={title}>
      <QueryView query={useQuery(getQueueReport({ ring_group_id: queueId }))}>
        {({ total, days }) =>
          days.length === 0 ? (
            <EmptyState icon={ChartColumn} title={t('queues.report.empty')} />
          ) : (
            <DataTable
              label={title}
              columns={columns}
              rows={[
                { ...total, id: t('queues.report.total') },
                ...days.map((day) => ({ ...day, id: formatDay(day.date) })),
              ]}
            />
          )
        }
      </QueryView>
    </Card>
  );
}
