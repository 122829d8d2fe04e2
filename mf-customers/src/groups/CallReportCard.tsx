import type { CallReport } from '@patchbay/shared-api';
import { usageDays } from '@patchbay/shared-api/rules';
import { formatNumber } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

interface CallReportCardProps {
  query: UseQueryResult<{ data: CallReport[]; total: number }>;
  empty: ReactNode;
}

/** Recent calls, for each group or location. */
export function CallReportCard({ query, empty }: CallReportCardProps): ReactElement {
  const t = useTexts();
  const totals = (['calls', 'received', 'placed', 'minutes'] as const).map((total): Column<CallReport> => ({
    header: t(`business.${total}`),
    align: 'end',
    hideBelow: total === 'received' || total === 'placed' ? 'md' : undefined,
    cell: (row) => formatNumber(row[total]),
  }));
  return (
    <TableCard
      title={t('business.report', { days: usageDays })}
      query={query}
      columns={[{ header: t('field.name'), cell: ({ name }) => name }, ...totals]}
      empty={empty}
    />
  );
}
