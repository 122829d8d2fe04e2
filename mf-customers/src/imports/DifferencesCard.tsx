import type { ImportReport } from '@patchbay/shared-api';
import { Box, Card, Checkbox, formatNumber } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { fieldLabel, showValue } from './fieldLabel';

interface DifferencesCardProps {
  report: Pick<ImportReport, 'differing' | 'differences'>;
  isUpdating: boolean;
  disabled: boolean;
  onChange: (isUpdating: boolean) => void;
}

export function DifferencesCard({
  report,
  isUpdating,
  disabled,
  onChange,
}: DifferencesCardProps): ReactElement {
  const t = useTexts();
  const { differing, differences } = report;
  const title = t('differences');
  return (
    <Card title={title} flush>
      <Box px="4" py="3">
        <Checkbox
          label={t('update', { count: differing, rows: formatNumber(differing) })}
          checked={isUpdating}
          aria-disabled={disabled}
          onChange={({ target }) => disabled || onChange(target.checked)}
        />
      </Box>
      <DataTable
        label={title}
        rows={differences.map((difference, index) => ({ ...difference, id: String(index) }))}
        columns={[
          { header: t('row'), cell: ({ row }) => row, muted: true },
          { header: t('column'), cell: ({ field }) => fieldLabel(t, field) },
          { header: t('stored'), cell: ({ field, stored }) => showValue(t, field, stored) },
          { header: t('given'), cell: ({ field, given }) => showValue(t, field, given) },
        ]}
      />
    </Card>
  );
}
