import { addSupportResource, updateSupportResource, type SupportResource } from '@patchbay/shared-api';
import { isWebLink, supportLimits, supportResourceKinds } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

export function WebinarDialog({
  entry,
  onClose,
}: {
  entry?: SupportResource;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const add = useMutation(addSupportResource);
  const update = useMutation(updateSupportResource);
  const announce = (saved: SupportResource): SupportResource => {
    toast.success(t('webinars.saved', { title: saved.title }));
    return saved;
  };
  return (
    <RecordDialog
      title={entry ? t('webinars.editNamed', { title: entry.title }) : t('webinars.add')}
      description={t('webinars.intro')}
      record={entry}
      valuesOf={(stored) => ({
        kind: stored?.kind ?? 'webinar',
        title: stored?.title ?? '',
        url: stored?.url ?? '',
        date: stored?.date ?? '',
      })}
      schema={object({
        title: string().trim().required(t('webinars.titleRequired')),
        url: string()
          .trim()
          .test('link', t('webinars.notALink'), (text = '') => isWebLink(text)),
      })}
      bodyOf={({ kind, title, url, date }) => ({
        kind,
        title: title.trim(),
        url: url.trim(),
        date: date || null,
      })}
      onUpdate={async (body, { id }) => announce(await update.mutateAsync({ resource_id: id, body }))}
      onCreate={async (body) => announce(await add.mutateAsync({ body }))}
      onClose={onClose}
    >
      <TextField name="title" label={t('webinars.name')} maxLength={supportLimits.title} />
      <TextField name="url" type="url" label={t('webinars.link')} maxLength={supportLimits.url} />
      <FieldRow>
        <SelectField
          name="kind"
          label={t('webinars.type')}
          options={supportResourceKinds.map((kind) => ({ value: kind, label: t(`webinars.kind.${kind}`) }))}
        />
        <TextField optional name="date" type="date" label={t('webinars.date')} />
      </FieldRow>
    </RecordDialog>
  );
}
