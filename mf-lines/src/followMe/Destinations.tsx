import { showNumber } from '@patchbay/shared-api/rules';
import { Button, Card, EmptyState, Flex, IconButton } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import { ArrowDown, ArrowUp, Pencil, Plus, Route, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Toggle } from '../controls/Toggle';
import { rethrowForEntry } from '../saving/rethrowForEntry';
import { useTexts } from '../texts';
import { DestinationDialog } from './DestinationDialog';
import { followMeChange, type Destination, type FollowMeProps } from './followMeChange';

export function Destinations({ editor, followMe: { destinations } }: FollowMeProps): ReactElement {
  const t = useTexts();
  const [editing, setEditing] = useState<{ entry?: Destination }>();

  const change = (list: Destination[]): void => {
    const renumbered = list.map((entry, index) => ({ ...entry, order: index + 1 }));
    void editor.autoSave(followMeChange(t, editor, { destinations: renumbered }));
  };
  const without = ({ order }: Destination): Destination[] =>
    destinations.filter((other) => other.order !== order);
  const placed = (entry: Destination, order = entry.order): Destination[] =>
    without(entry).toSpliced(order - 1, 0, entry);
  const submit = (entry: Destination): Promise<void> =>
    editor
      .save({ ...followMeChange(t, editor, { destinations: placed(entry) }), preview: undefined })
      .catch(rethrowForEntry);

  const actions = (entry: Destination): ReactElement => {
    const { order } = entry;
    const named = { number: showNumber(entry.phone_number) };
    return (
      <Flex justify="flex-end">
        <IconButton
          writes
          size="sm"
          icon={ArrowUp}
          label={t('followMe.up', named)}
          disabled={order === 1}
          onClick={() => change(placed(entry, order - 1))}
        />
        <IconButton
          writes
          size="sm"
          icon={ArrowDown}
          label={t('followMe.down', named)}
          disabled={order === destinations.length}
          onClick={() => change(placed(entry, order + 1))}
        />
        <IconButton
          writes
          size="sm"
          icon={Pencil}
          label={t('edit', named)}
          onClick={() => setEditing({ entry })}
        />
        <IconButton
          writes
          size="sm"
          icon={Trash2}
          label={t('followMe.remove', named)}
          onClick={() => change(without(entry))}
        />
      </Flex>
    );
  };
  const columns: Column<{ id: string; entry: Destination }>[] = [
    { header: t('followMe.order'), muted: true, hideBelow: 'md', cell: ({ entry }) => entry.order },
    {
      header: t('field.number'),
      cell: ({ entry }) => (
        <Toggle
          label={showNumber(entry.phone_number)}
          checked={entry.enabled}
          onChange={(enabled) => change(placed({ ...entry, enabled }))}
        />
      ),
    },
    {
      header: t('followMe.delay'),
      hideBelow: 'md',
      cell: ({ entry }) => t('followMe.seconds', { seconds: entry.delay }),
    },
    {
      header: t('followMe.timeout'),
      hideBelow: 'md',
      cell: ({ entry }) => t('followMe.seconds', { seconds: entry.timeout }),
    },
    {
      header: t('followMe.confirm'),
      hideBelow: 'md',
      cell: ({ entry }) => (entry.confirm ? t('followMe.asks') : null),
    },
    { header: t('actions'), align: 'end', cell: ({ entry }) => actions(entry) },
  ];

  return (
    <Card
      flush
      title={t('followMe.destinations')}
      actions={
        <Button writes size="sm" icon={Plus} onClick={() => setEditing({})}>
          {t('followMe.add')}
        </Button>
      }
    >
      {destinations.length === 0 ? (
        <EmptyState icon={Route} title={t('followMe.empty')} />
      ) : (
        <DataTable
          label={t('followMe.destinations')}
          columns={columns}
          rows={destinations.map((entry) => ({ id: entry.phone_number, entry }))}
        />
      )}
      {editing && (
        <DestinationDialog
          entry={editing.entry}
          nextOrder={destinations.length + 1}
          onSubmit={submit}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
