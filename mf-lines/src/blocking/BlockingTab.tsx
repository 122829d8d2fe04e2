import {
  listBlockedNumbers,
  unblockNumbers,
  updateBlockedNumber,
  type BlockedNumber,
  type DataOf,
} from '@patchbay/shared-api';
import { lineLimits, showNumber } from '@patchbay/shared-api/rules';
import {
  Button,
  Card,
  EmptyState,
  IconButton,
  InlineField,
  QueryView,
  useAction,
  VisuallyHidden,
} from '@patchbay/shared-ui/core';
import { DataTable, defaultPageSize, Pagination, useSelection, type Column } from '@patchbay/shared-ui/data';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Pencil, Plus, ShieldBan } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Toggle } from '../controls/Toggle';
import type { EditorProps } from '../page/LineEditor';
import { useSaving } from '../saving/useSaving';
import { useTexts } from '../texts';
import { BlockedNumberDialog } from './BlockedNumberDialog';

export function BlockingTab({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { ids } = editor;
  const [paging, setPaging] = useState({ page: 1, limit: defaultPageSize });
  const [editing, setEditing] = useState<{ entry?: BlockedNumber }>();
  const options = listBlockedNumbers({ ...ids, ...paging });
  const query = useQuery({ ...options, placeholderData: keepPreviousData });
  const { shown, autoSave } = useSaving<DataOf<typeof listBlockedNumbers>>(options.queryKey);
  const rows = query.data && shown(query.data).data;
  const selection = useSelection(rows, (row) => showNumber(row.phone_number));
  const edit = useMutation(updateBlockedNumber);
  const removal = useAction(unblockNumbers);

  const switchEntry = (id: string, enabled: boolean): void =>
    void autoSave({
      send: () => updateBlockedNumber.mutationFn({ ...ids, blocked_id: id, body: { enabled } }),
      preview: (page) => ({
        ...page,
        data: page.data.map((row) => (row.id === id ? { ...row, enabled } : row)),
      }),
      success: t('blocking.saved'),
    });
  const remove = async (): Promise<void> => {
    const body = { phone_number_ids: selection.rows.map(({ id }) => id) };
    if (await removal.run({ ...ids, body }, { success: t('blocking.removed') }))
      setPaging({ ...paging, page: 1 });
  };

  const named = (row: BlockedNumber): { number: string } => ({ number: selection.nameOf(row) });
  const columns: Column<BlockedNumber>[] = [
    { header: t('field.number'), cell: selection.nameOf },
    {
      header: t('status.enabled'),
      cell: (row) => (
        <Toggle
          label={<VisuallyHidden>{t('blocking.toggle', named(row))}</VisuallyHidden>}
          checked={row.enabled}
          onChange={(on) => switchEntry(row.id, on)}
        />
      ),
    },
    { header: t('blocking.action'), hideBelow: 'md', cell: ({ action }) => t(`blocking.actions.${action}`) },
    {
      header: t('blocking.category'),
      hideBelow: 'md',
      cell: ({ category }) => t(`blocking.categories.${category}`),
    },
    {
      header: t('blocking.comment'),
      hideBelow: 'md',
      cell: (row) => (
        <InlineField
          label={t('blocking.commentOn', named(row))}
          placeholder={t('blocking.addComment')}
          maxLength={lineLimits.blockingComment}
          record={row}
          name="description"
          onUpdate={(body) => edit.mutateAsync({ ...ids, blocked_id: row.id, body })}
          success={t('blocking.commentSaved')}
        />
      ),
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (entry) => (
        <IconButton
          writes
          size="sm"
          icon={Pencil}
          label={t('edit', named(entry))}
          onClick={() => setEditing({ entry })}
        />
      ),
    },
  ];

  return (
    <Card
      flush
      title={t('blocking.list')}
      actions={
        <>
          {selection.rows.length > 0 && (
            <Button writes size="sm" busy={removal.busy} onClick={() => void remove()}>
              {t('removeSelected')}
            </Button>
          )}
          <Button writes size="sm" icon={Plus} onClick={() => setEditing({})}>
            {t('blocking.add')}
          </Button>
        </>
      }
    >
      <QueryView query={query}>
        {({ total }) =>
          total === 0 ? (
            <EmptyState icon={ShieldBan} title={t('blocking.empty')} />
          ) : (
            <>
              <DataTable label={t('blocking.list')} columns={columns} rows={rows} selection={selection} />
              <Pagination {...paging} total={total} onChange={setPaging} />
            </>
          )
        }
      </QueryView>
      {editing && (
        <BlockedNumberDialog editor={editor} entry={editing.entry} onClose={() => setEditing(undefined)} />
      )}
    </Card>
  );
}
