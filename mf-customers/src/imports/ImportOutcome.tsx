import type { ImportKind } from '@patchbay/shared-api/rules';
import { Button, Card, Flex, formatNumber, Notice, Stack, toast } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { ColumnMapping } from './ColumnMapping';
import { DifferencesCard } from './DifferencesCard';
import { PreviewTable } from './PreviewTable';
import type { Importing, Outcome } from './useImport';

interface ImportOutcomeProps {
  kind: ImportKind;
  outcome: Outcome;
  importing: Importing;
  onImported: (() => void) | undefined;
}

export function ImportOutcome({ kind, outcome, importing, onImported }: ImportOutcomeProps): ReactElement {
  const t = useTexts();
  const { source, report, isWritten } = outcome;
  const { created, errors, notices, columns, preview } = report;
  const isBusy = importing.reference !== undefined;
  const updated = source.update ? report.differing : 0;
  const toWrite = created + updated;
  const counts = {
    created: formatNumber(created),
    existing: formatNumber(report.existing),
    skipped: formatNumber(report.skipped),
  };

  const updates = updated > 0 && t('updated', { rows: formatNumber(updated) });

  if (isWritten)
    return (
      <Notice tone="success">
        {t('done', counts)} {updates}
      </Notice>
    );

  const write = async (): Promise<void> => {
    await importing.write(source);
    toast.success(t('imported'));
    onImported?.();
  };

  return (
    <Stack gap="4">
      {errors.length > 0 ? (
        <Notice tone="danger">{t('refused')}</Notice>
      ) : (
        <Flex role="status" align="center" wrap="wrap" gap="3" p="3" bg="accent.subtle" borderRadius="md">
          {t('ready', counts)}
          {toWrite > 0 && (
            <Button
              variant="primary"
              ms="auto"
              writes
              disabled={isBusy}
              onClick={() => void write().catch(toast.error)}
            >
              {t('write', { count: toWrite, rows: formatNumber(toWrite) })}
            </Button>
          )}
        </Flex>
      )}
      {errors.length > 0 && (
        <Card title={t('errors')} flush>
          <DataTable
            label={t('errors')}
            rows={errors.map((error, index) => ({ ...error, id: String(index) }))}
            columns={[
              { header: t('row'), cell: ({ row }) => row },
              { header: t('column'), cell: ({ column }) => column },
              {
                header: t('problem'),
                cell: ({ message }) => (
                  <Flex whiteSpace="normal" minW="56" py="1.5">
                    {message}
                  </Flex>
                ),
              },
            ]}
          />
        </Card>
      )}
      {report.differing > 0 && (
        <DifferencesCard
          report={report}
          isUpdating={source.update ?? false}
          disabled={isBusy}
          onChange={(update) => void importing.preview({ ...source, update }).catch(toast.error)}
        />
      )}
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {preview.length > 0 && <PreviewTable rows={preview} />}
      {kind !== 'calls' && columns.length > 0 && (
        <ColumnMapping
          kind={kind}
          columns={columns}
          disabled={isBusy}
          onChange={(chosen) => void importing.preview({ ...source, columns: chosen }).catch(toast.error)}
        />
      )}
    </Stack>
  );
}
