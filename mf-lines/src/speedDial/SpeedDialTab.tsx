import { replaceSpeedDial, type SpeedDial } from '@patchbay/shared-api';
import { lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { Button, Card, EmptyState, IconButton } from '@patchbay/shared-ui/core';
import { DataTable, useSelection, type Column } from '@patchbay/shared-ui/data';
import { FieldRow, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { Pencil, Plus, Zap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import type { EditorProps } from '../page/LineEditor';
import { rethrowForEntry } from '../saving/rethrowForEntry';
import { useTexts } from '../texts';

type Rule = SpeedDial['rules'][number];

export function SpeedDialTab({ editor: { line, ids, save, autoSave } }: EditorProps): ReactElement {
  const t = useTexts();
  const rules = line.speed_dial?.rules ?? [];
  const rows = rules.map((rule) => ({ ...rule, id: rule.code }));
  const selection = useSelection(rows, ({ code }) => t('speedDial.named', { code }));
  const [editing, setEditing] = useState<Rule>();

  const send = (list: Rule[]): Promise<unknown> =>
    replaceSpeedDial.mutationFn({ ...ids, body: { rules: list } });
  const submit = (rule: Rule): Promise<void> => {
    const list = [...rules.filter(({ code }) => code !== editing?.code), rule].sort(
      (a, b) => Number(a.code) - Number(b.code),
    );
    return save({ send: () => send(list), success: t('saving.done') }).catch(rethrowForEntry);
  };
  const remove = (): void => {
    const kept = rules.filter(({ code }) => !selection.rows.some((row) => row.code === code));
    selection.replace([]);
    void autoSave({
      send: () => send(kept),
      preview: (now) => ({ ...now, speed_dial: now.speed_dial && { ...now.speed_dial, rules: kept } }),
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
          onClick={() => setEditing({ code, number: showNumber(number) })}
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
          <Button writes size="sm" icon={Plus} onClick={() => setEditing({ code: '', number: '' })}>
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
        <FormDialog
          title={editing.code ? t('speedDial.edit', { code: editing.code }) : t('speedDial.add')}
          initialValues={editing}
          schema={object({
            code: string().required(t('speedDial.codeRequired')),
            number: string().trim().required(t('numberRequired')),
          })}
          enabledWhen="changed"
          onSubmit={submit}
          onClose={() => setEditing(undefined)}
        >
          <FieldRow widths={[1, 2]}>
            <TextField
              digitsOnly
              name="code"
              label={t('speedDial.code')}
              hint={t('speedDial.codeHint')}
              maxLength={lineLimits.speedDialCode}
            />
            <TextField
              name="number"
              type="tel"
              label={t('phoneNumber')}
              maxLength={lineLimits.speedDialNumber}
            />
          </FieldRow>
        </FormDialog>
      )}
    </Card>
  );
}
