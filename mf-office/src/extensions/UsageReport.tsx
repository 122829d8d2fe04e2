import { everyRow, listExtensionUsage, type ExtensionUsage } from '@patchbay/shared-api';
import { usageDays } from '@patchbay/shared-api/rules';
import { EmptyState, formatNumber } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export interface UsageReportProps {
  customerId: string;
  kind: ExtensionUsage['kind'];
}

const totals = ['calls', 'answered', 'unanswered', 'minutes'] as const;

export function UsageReport({ customerId, kind }: UsageReportProps): ReactElement {
  const t = useTexts();
  return (
    <TableCard
      title={t('extensions.report.period', { days: usageDays })}
      query={useQuery(everyRow(listExtensionUsage, { customer_id: customerId, kind }))}
      columns={[
        { header: t('extensions.name'), cell: ({ name, number }) => name ?? number },
        ...totals.map((total): Column<ExtensionUsage> => ({
          header: t(`extensions.report.${total}`),
          align: 'end',
          hideBelow: total === 'answered' ? 'md' : undefined,
          cell: (row) => formatNumber(row[total]),
        })),
      ]}
      empty={<EmptyState icon={ChartColumn} title={t('extensions.report.empty')} />}
    />
  );
}
