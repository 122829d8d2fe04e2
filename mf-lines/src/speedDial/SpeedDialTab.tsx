import { replaceSpeedDial, type SpeedDial } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Button, Card, EmptyState, IconButton, reapplying } from '@patchbay/shared-ui/core';
import { DataTable, useSelection, type Column } from '@patchbay/shared-ui/data';
import { Pencil, Plus, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';
import { RuleDialog, type Rule } from './RuleDialog';

export function SpeedDialTab({ editor }: EditorProps): ReactNode {
  const t = useTexts();
  const { line, ids, autoSave } = editor;
  const rows = (line.speed_dial?.rules ?? []).map((rule) => ({ ...rule, id: rule.code }));
  const selection = useSelection(rows, ({ code }) => t('speedDial.named', { code }));
  const [editing, setEditing] = useState<{ rule?: Rule }>();
  const speedDial = line.speed_dial;
  if (!speedDial) return null;

  const remove = (): void => {
    const codes = selection.rows.map(({ code }) => code);
    const kept = ({ rules }: SpeedDial): Pick<SpeedDial, 'rules'> => ({
      rules: rules.filter(({ code }) => !codes.includes(code)),
    });
    selection.replace([]);
    void autoSave({
      send: () => reapplying(speedDial, kept, (body) => replaceSpeedDial.mutationFn({ ...ids, body })),
      preview: (now) => ({ ...now, speed_dial: { ...speedDial, ...kept(speedDial) } }),
      success: t('speedDial.removed'),
    });
  };

  const columns: Column<(typeof rows)[number]>[] = [
    { header: t('speedDial.code'), cell: ({ code }) => code },
    { header: t('field.number'), cell: ({ number }) => showNumber(number) },
    {
      header: t('actions'),
      align: 'end',
      cell: ({ code, number }) => (
        <IconButton
          writes
          size="sm"
          icon={Pencil}
          label={t('speedDial.edit', { code })}
          onClick={() => setEditing({ rule: { code, number } })}
        />
      ),
    },
  ];

  return (
    <Card
      flush
      title={t('speedDial.title')}
      actions={
        <>
          {selection.rows.length > 0 && (
            <Button writes size="sm" onClick={remove}>
              {t('removeSelected')}
            </Button>
          )}
          <Button writes size="sm" icon={Plus} onClick={() => setEditing({})}>
            {t('speedDial.add')}
          </Button>
        </>
      }
    >
      {rows.length === 0 ? (
        <EmptyState icon={Zap} title={t('speedDial.empty')} />
      ) : (
        <DataTable label={t('speedDial.title')} columns={columns} rows={rows} selection={selection} />
      )}
      {editing && (
        <RuleDialog
          editor={editor}
          speedDial={speedDial}
          rule={editing.rule}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
