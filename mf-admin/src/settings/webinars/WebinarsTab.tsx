import { deleteSupportResource, listSupportResources, type SupportResource } from '@patchbay/shared-api';
import { Button, EmptyState, formatDay, IconButton, TextLink, useAction } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2, Video } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { WebinarDialog } from './WebinarDialog';

export function WebinarsTab(): ReactElement {
  const t = useTexts();
  const query = useQuery(listSupportResources({ limit: 1000 }));
  const deletion = useAction(deleteSupportResource);
  const [editing, setEditing] = useState<{ entry?: SupportResource }>();

  const remove = ({ id, title }: SupportResource): void =>
    void deletion.run(
      { resource_id: id },
      {
        confirmation: {
          title: t('webinars.deleteNamed', { title }),
          text: t('webinars.deleteText'),
          confirmLabel: t('webinars.delete'),
          danger: true,
        },
        success: t('webinars.deleted', { title }),
      },
    );

  const columns: Column<SupportResource>[] = [
    {
      header: t('webinars.name'),
      cell: ({ title, url }) => (
        <TextLink to={url} target="_blank" rel="noreferrer" whiteSpace="normal" overflowWrap="anywhere">
          {title}
        </TextLink>
      ),
    },
    { header: t('webinars.type'), cell: ({ kind }) => t(`webinars.kind.${kind}`) },
    { header: t('webinars.date'), hideBelow: 'md', muted: true, cell: ({ date }) => date && formatDay(date) },
    {
      header: t('team.actions'),
      align: 'end',
      cell: (entry) => (
        <>
          <IconButton
            writes
            icon={Pencil}
            label={t('webinars.editNamed', { title: entry.title })}
            onClick={() => setEditing({ entry })}
          />
          <IconButton
            writes
            icon={Trash2}
            label={t('webinars.deleteNamed', { title: entry.title })}
            onClick={() => remove(entry)}
          />
        </>
      ),
    },
  ];

  return (
    <>
      <TableCard
        title={t('support.videos')}
        query={query}
        columns={columns}
        empty={<EmptyState icon={Video} title={t('webinars.empty')} description={t('webinars.intro')} />}
        actions={
          <Button writes icon={Plus} onClick={() => setEditing({})}>
            {t('webinars.add')}
          </Button>
        }
      />
      {editing && <WebinarDialog entry={editing.entry} onClose={() => setEditing(undefined)} />}
    </>
  );
}
