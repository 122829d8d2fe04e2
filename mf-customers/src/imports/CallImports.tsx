import { getImportUndoImpact, listImports, undoImport, type Import } from '@patchbay/shared-api';
import {
  Button,
  EmptyState,
  formatDateTime,
  formatNumber,
  impactOf,
  useAction,
} from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { History, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function CallImports(): ReactElement {
  const t = useTexts();
  const query = useQuery(listImports({ kind: 'calls', status: 'done', created: 'gt:0', limit: 1000 }));
  return (
    <TableCard
      title={t('earlier.title')}
      query={query}
      columns={[
        { header: t('earlier.when'), cell: ({ created_at }) => formatDateTime(created_at) },
        { header: t('earlier.calls'), align: 'end', cell: ({ created }) => formatNumber(created) },
        { header: t('earlier.actions'), align: 'end', cell: (done) => <UndoButton done={done} /> },
      ]}
      empty={<EmptyState icon={History} title={t('earlier.none')} />}
    />
  );
}

function UndoButton({ done: { id, created_at } }: { done: Import }): ReactElement {
  const t = useTexts();
  const undo = useAction(undoImport);
  const when = formatDateTime(created_at);
  const confirmation = {
    title: t('undo.title', { when }),
    text: t('undo.text'),
    impact: impactOf(getImportUndoImpact({ ids: [id] }), (kind, count) =>
      t(`undo.${kind}`, { count, number: formatNumber(count) }),
    ),
    confirmLabel: t('undo.confirm'),
    danger: true,
  };
  return (
    <Button
      icon={Undo2}
      writes
      busy={undo.busy}
      aria-label={t('undo.label', { when })}
      onClick={() => void undo.run({ import_id: id }, { confirmation, success: t('undo.done') })}
    >
      {t('undo.button')}
    </Button>
  );
}
