import { uploadGreeting } from '@patchbay/shared-api';
import { acceptedFiles, maxGreetingBytes } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FileField, FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { mixed, object } from 'yup';
import { useTexts } from '../texts';

const initialValues: { file: File | null } = { file: null };

export function GreetingDialog({ lineId, onClose }: { lineId: string; onClose: () => void }): ReactElement {
  const t = useTexts();
  const upload = useMutation(uploadGreeting);
  const schema = object({
    file: mixed<File>()
      .required(t('greeting.fileRequired'))
      .test('size', t('greeting.tooLarge'), (file) => !file || file.size <= maxGreetingBytes),
  });
  const submit = async ({ file }: typeof initialValues): Promise<void> => {
    if (!file) return;
    await upload.mutateAsync({ line_id: lineId, body: file });
    toast.success(t('greeting.saved'));
  };
  return (
    <FormDialog
      size="sm"
      title={t('greeting.upload')}
      initialValues={initialValues}
      schema={schema}
      enabledWhen="valid"
      onSubmit={submit}
      onClose={onClose}
    >
      <FileField
        name="file"
        label={t('greeting.file')}
        hint={t('greeting.fileHint')}
        accept={acceptedFiles.greeting}
      />
    </FormDialog>
  );
}
