import { inviteTeamMember } from '@patchbay/shared-api';
import { limits, type StaffRole } from '@patchbay/shared-api/rules';
import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { RoleField } from './RoleField';

const usualRole: StaffRole = 'support';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const invitation = useMutation(inviteTeamMember);
  const name = string().trim().required(t('settings.nameRequired'));
  return (
    <FormDialog
      title={t('team.invite')}
      description={t('team.inviteIntro')}
      submitLabel={t('team.send')}
      initialValues={{ first_name: '', last_name: '', email: '', role: usualRole }}
      schema={object({ first_name: name, last_name: name, email: rules.email })}
      onClose={onClose}
      onSubmit={async (values) => {
        const { email } = await invitation.mutateAsync({ body: { ...values, email: values.email.trim() } });
        toast.success(t('team.sent', { email }));
      }}
    >
      <FieldRow>
        <TextField name="first_name" label={t('settings.firstName')} maxLength={limits.name} />
        <TextField name="last_name" label={t('settings.lastName')} maxLength={limits.name} />
      </FieldRow>
      <TextField
        name="email"
        type="email"
        label={t('auth.email')}
        maxLength={limits.email}
        autoComplete="off"
      />
      <RoleField />
    </FormDialog>
  );
}
