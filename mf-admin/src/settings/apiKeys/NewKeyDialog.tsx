import { createApiKey } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { CheckboxField, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

interface NewKeyDialogProps {
  onCreated: (key: string) => void;
  onClose: () => void;
}

export function NewKeyDialog({ onCreated, onClose }: NewKeyDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation({ ...createApiKey, gcTime: 0 });
  return (
    <FormDialog
      title={t('keys.create')}
      description={t('keys.intro')}
      submitLabel={t('keys.submit')}
      initialValues={{ name: '', read_only: false }}
      schema={object({ name: string().trim().required(t('settings.nameRequired')) })}
      onClose={onClose}
      onSubmit={async (body) => onCreated((await creation.mutateAsync({ body })).key)}
    >
      <TextField name="name" label={t('team.name')} hint={t('keys.nameHint')} maxLength={limits.name} />
      <CheckboxField name="read_only" label={t('toolbar.readOnly')} hint={t('keys.readOnlyHint')} />
    </FormDialog>
  );
}
