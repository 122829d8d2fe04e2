import { sendFax, type FaxFolders } from '@patchbay/shared-api';
import { acceptedFiles, maxUploadBytes } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { toast } from '@patchbay/shared-ui/core';
import { FileField, FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { mixed, object, string } from 'yup';
import { useTexts } from '../texts';
import { RecipientField } from './RecipientField';

interface ComposeDialogProps {
  /** Those that may send. */
  lines: FaxFolders[];
  /** The one whose folders are open. */
  chosenId: string | undefined;
  onClose: () => void;
}

interface Draft {
  line_id: string;
  to: string;
  file: File | null;
}

export function ComposeDialog({ lines, chosenId, onClose }: ComposeDialogProps): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const send = useMutation(sendFax);
  const busiest = lines.toSorted((a, b) => b.sent + b.inbox - a.sent - a.inbox)[0];
  const from = lines.find(({ id }) => id === chosenId) ?? busiest;
  const initialValues: Draft = { line_id: from?.id ?? '', to: '', file: null };
  const schema = object({
    to: string().trim().required(t('fax.toRequired')),
    file: mixed<File>()
      .required(t('fax.fileRequired'))
      .test('size', t('fax.tooLarge'), (file) => !file || file.size <= maxUploadBytes),
  });

  const submit = async ({ line_id, to, file }: Draft): Promise<void> => {
    if (!file) return;
    await send.mutateAsync({ line_id, to: to.trim(), file_name: file.name, body: file });
    toast.success(t('fax.queued'));
    await navigate(paths.fax('sent', chosenId ? { line: line_id } : undefined));
  };
  return (
    <FormDialog
      size="sm"
      title={t('fax.composeTitle')}
      submitLabel={t('fax.send')}
      initialValues={initialValues}
      schema={schema}
      enabledWhen="valid"
      onSubmit={submit}
      onClose={onClose}
    >
      <RecipientField name="to" />
      <SelectField
        name="line_id"
        label={t('fax.from')}
        options={lines.map(({ id, label }) => ({
          value: id,
          label: label ?? t('mailbox.noNumber'),
        }))}
      />
      <FileField name="file" label={t('fax.file')} hint={t('fax.fileHint')} accept={acceptedFiles.fax} />
    </FormDialog>
  );
}
