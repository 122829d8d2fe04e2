import { Span } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../core/controls/Button';
import { useAction } from '../../core/states/useAction';
import { useTexts } from '../../texts';
import type { List } from './useList';

export interface ExportButtonProps<Row> extends ButtonProps {
  list: List<Row>;
  /** Only these rows, in the list's order. Without it, every row that matches. */
  only?: Row[];
}

/** Saves a list as CSV. It shows nothing if the list's query cannot. */
export function ExportButton<Row extends { id: string }>({
  list,
  only,
  ...button
}: ExportButtonProps<Row>): ReactNode {
  const t = useTexts();
  const filters = only && { id: `in:${only.map(({ id }) => id).join()}` };
  const { run, busy } = useAction({
    mutationFn: async () => list.saveAsCsv?.(filters),
    meta: { writes: [] },
  });
  if (!list.saveAsCsv) return null;
  return (
    <Button icon={Download} busy={busy} onClick={() => void run(undefined)} {...button}>
      {only ? t('list.export') : <Span mdDown={{ srOnly: true }}>{t('list.exportAll')}</Span>}
    </Button>
  );
}
