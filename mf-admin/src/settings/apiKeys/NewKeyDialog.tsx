import { createApiKey } from '@patchbay/shared-api';
import { limits, type StaffRole } from '@patchbay/shared-api/rules';
import { FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { RoleField } from '../../team/RoleField';
import { useTexts } from '../texts';

interface NewKeyDialogProps {
  onCreated: (key: string) => void;
  onClose: () => void;
}

const initialValues: { name: string; role: StaffRole; days: string } = { name: '', role: 'owner', days: '' };
const lifetimes = ['30', '90', '365'];

export function NewKeyDialog({ onCreated, onClose }: NewKeyDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation({ ...createApiKey, gcTime: 0 });
  return (
    <FormDialog
      title={t('keys.create')}
      description={t('keys.intro')}
      submitLabel={t('keys.submit')}
      initialValues={initialValues}
      schema={object({ name: string().trim().required(t('settings.nameRequired')) })}
      onClose={onClose}
      onSubmit={async ({ days, ...key }) => {
        const expires_at = days ? new Date(Date.now() + Number(days) * 86_400_000).toISOString() : null;
        onCreated((await creation.mutateAsync({ body: { ...key, expires_at } })).key);
      }}
    >
      <TextField name="name" label={t('team.name')} hint={t('keys.nameHint')} maxLength={limits.name} />
      <RoleField />
      <SelectField
        name="days"
        optional
        label={t('keys.expires')}
        placeholder={t('keys.never')}
        options={lifetimes.map((days) => ({ value: days, label: t('keys.inDays', { days }) }))}
      />
    </FormDialog>
  );
}
