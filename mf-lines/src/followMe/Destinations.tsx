import type { FollowMe } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Button, Card, EmptyState, Flex, IconButton, reapplying } from '@patchbay/shared-ui/core';
import { DataTable, type Column } from '@patchbay/shared-ui/data';
import { ArrowDown, ArrowUp, Pencil, Plus, Route, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Toggle } from '../controls/Toggle';
import { useTexts } from '../texts';
import { DestinationDialog } from './DestinationDialog';
import {
  followMeChange,
  sendFollowMe,
  type Destination,
  type FollowMeChanges,
  type FollowMeProps,
} from './followMeChange';
import { changing, moving, removing, type Step } from './steps';

export function Destinations({ editor, followMe }: FollowMeProps): ReactElement {
  const t = useTexts();
  const { destinations } = followMe;
  const [editing, setEditing] = useState<{ entry?: Destination }>();

  const change = (step: Step): void => {
    const changesOf = (stored: FollowMe): FollowMeChanges => ({ destinations: step(stored.destinations) });
    void editor.autoSave({
      ...followMeChange(t, { editor, followMe }, changesOf(followMe)),
      send: () => reapplying(followMe, changesOf, (body) => sendFollowMe(editor, body)),
    });
  };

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
          onClick={() => change(moving(entry, -1))}
        />
        <IconButton
          writes
          size="sm"
          icon={ArrowDown}
          label={t('followMe.down', named)}
          disabled={order === destinations.length}
          onClick={() => change(moving(entry, 1))}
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
          onClick={() => change(removing(entry))}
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
          onChange={(enabled) => change(changing(entry, { enabled }))}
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
          editor={editor}
          followMe={followMe}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
