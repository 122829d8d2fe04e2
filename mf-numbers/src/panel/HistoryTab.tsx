import { everyRow, listNumberAssignments } from '@patchbay/shared-api';
import { EmptyState, formatDateTime } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function HistoryTab({ numberId }: { numberId: string }): ReactElement {
  const t = useTexts();
  return (
    <TableCard
      title={t('history.title')}
      query={useQuery(everyRow(listNumberAssignments, { number_id: numberId }))}
      columns={[
        { header: t('field.customer'), cell: (row) => row.customer_name },
        { header: t('history.from'), muted: true, cell: (row) => formatDateTime(row.started_at) },
        {
          header: t('history.until'),
          muted: true,
          cell: (row) => row.ended_at && formatDateTime(row.ended_at),
        },
      ]}
      empty={<EmptyState icon={History} title={t('history.empty')} />}
    />
  );
}
