import { acceptedFiles, maxGreetingBytes } from '@patchbay/shared-api/rules';
import { FileField, FormDialog } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { mixed, object } from 'yup';
import { useTexts } from '../texts';

interface UploadDialogProps {
  title: string;
  maxSeconds: number;
  onUpload: (file: File) => Promise<unknown>;
  onClose: () => void;
}

const initialValues: { file: File | null } = { file: null };

export function UploadDialog({ title, maxSeconds, onUpload, onClose }: UploadDialogProps): ReactElement {
  const t = useTexts();
  const file = mixed<File>()
    .required(t('greeting.fileRequired'))
    .test('size', t('greeting.tooLarge'), (chosen) => !chosen || chosen.size <= maxGreetingBytes);
  return (
    <FormDialog
      size="sm"
      title={title}
      initialValues={initialValues}
      schema={object({ file })}
      enabledWhen="valid"
      onSubmit={async (values) => values.file && onUpload(values.file)}
      onClose={onClose}
    >
      <FileField
        name="file"
        label={t('greeting.file')}
        hint={t('sounds.fileHint', { minutes: maxSeconds / 60 })}
        accept={acceptedFiles.greeting}
      />
    </FormDialog>
  );
}
