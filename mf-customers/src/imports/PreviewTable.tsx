import type { ImportReport } from '@patchbay/shared-api';
import { Badge, Card } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { fieldLabel, showValue } from './fieldLabel';

type Row = ImportReport['preview'][number] & { id: string };

const tones = {
  new: 'success',
  existing: 'neutral',
  differs: 'warning',
  updated: 'success',
  skipped: 'warning',
  error: 'danger',
} as const;

export function PreviewTable({ rows }: { rows: ImportReport['preview'] }): ReactElement {
  const t = useTexts();
  const fields = new Set(rows.flatMap(({ values }) => Object.keys(values)));
  const columns: Column<Row>[] = [
    { header: t('row'), cell: ({ row }) => row, muted: true },
    {
      header: t('outcome'),
      cell: ({ outcome }) => <Badge tone={tones[outcome]}>{t(`outcomes.${outcome}`)}</Badge>,
    },
    ...[...fields].map((field) => ({
      header: fieldLabel(t, field),
      cell: ({ values }: Row) => showValue(t, field, values[field]),
    })),
  ];
  return (
    <Card title={t('firstRows')} flush>
      <DataTable
        label={t('firstRows')}
        columns={columns}
        rows={rows.map((row) => ({ ...row, id: String(row.row) }))}
      />
    </Card>
  );
}
