import {
  createBusinessUser,
  everyRow,
  listBusinessUsers,
  listExtensions,
  listLines,
  listUserGroups,
  updateBusinessUser,
  type BusinessUser,
} from '@patchbay/shared-api';
import { extensionFault, extensionLimits, isEmail, limits } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import { QueryView } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldRow,
  RecordDialog,
  SelectField,
  TextField,
  useFormField,
} from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';
import { HandoverInputs } from './HandoverInputs';

interface UserProps extends CustomerProps {
  /** Without one, it adds a user. */
  user?: BusinessUser;
}

export function UserDialog({
  customerId: customer_id,
  user,
  onClose,
}: UserProps & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const creation = useMutation(createBusinessUser);
  const update = useMutation(updateBusinessUser);
  const { role, user: editor } = useSession();
  const groups = useQuery(everyRow(listUserGroups, { customer_id }));
  const schema = object({
    first_name: string().trim().required(t('profile.firstNameRequired')),
    last_name: string().trim().required(t('profile.lastNameRequired')),
    email: string().test('email', t('users.emailInvalid'), (email = '') => isEmail(email.trim())),
    phone_line_id: string().required(t('users.lineRequired')),
    extension: string().test(
      'extension',
      t('users.extensionInvalid'),
      (keys = '') => keys === user?.extension || !extensionFault(keys),
    ),
  });

  return (
    <RecordDialog
      title={t(user ? 'users.edit' : 'users.add')}
      record={user}
      valuesOf={(stored) => ({
        first_name: stored?.first_name ?? '',
        last_name: stored?.last_name ?? '',
        email: stored?.email ?? '',
        phone_line_id: stored?.phone_line_id ?? '',
        extension: stored?.extension ?? '',
        user_group_id: stored?.user_group_id ?? '',
        is_office_admin: stored?.is_office_admin ?? false,
        hand_over: false,
        keep_settings: false,
      })}
      bodyOf={({ is_office_admin, ...values }) => ({
        ...values,
        ...(role === 'staff' && { is_office_admin }),
        email: values.email.trim(),
        user_group_id: values.user_group_id || null,
      })}
      schema={schema}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, business_user_id: id, body })}
      onCreate={({ keep_settings: _onlyForLeavers, ...body }) => creation.mutateAsync({ customer_id, body })}
      success={t('users.saved')}
      onClose={onClose}
    >
      <FieldRow>
        <TextField name="first_name" label={t('field.firstName')} maxLength={limits.name} />
        <TextField name="last_name" label={t('field.lastName')} maxLength={limits.name} />
      </FieldRow>
      <TextField
        name="email"
        type="email"
        label={t('field.email')}
        hint={t(user ? 'users.emailChangeHint' : 'users.emailHint')}
        maxLength={limits.email}
        disabled={user && editor.business_user}
      />
      <FieldRow>
        <LineField customerId={customer_id} user={user} />
        <TextField
          name="extension"
          label={t('users.extension')}
          digitsOnly
          maxLength={extensionLimits.digits}
        />
      </FieldRow>
      <QueryView query={groups}>
        {({ data }) => (
          <SelectField
            name="user_group_id"
            label={t('users.group')}
            optional
            placeholder={t('users.noGroup')}
            options={data.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </QueryView>
      {role === 'staff' && (
        <CheckboxField name="is_office_admin" label={t('users.admin')} hint={t('users.adminHint')} />
      )}
      <HandoverInputs user={user} />
    </RecordDialog>
  );
}

/** Offers the lines that no colleague has. Choosing one that has an extension fills that in. */
function LineField({ customerId: customer_id, user }: UserProps): ReactElement {
  const t = useTexts();
  const extensionField = useFormField<string>('extension');
  const lines = useQuery(everyRow(listLines, { customer_id, office: true, sort: 'label' }));
  const users = useQuery(everyRow(listBusinessUsers, { customer_id })).data?.data ?? [];
  const extensions = useQuery(everyRow(listExtensions, { customer_id, office: true })).data?.data ?? [];
  const taken = new Set(users.filter(({ id }) => id !== user?.id).map(({ phone_line_id }) => phone_line_id));

  const adoptExtension = (lineId: string): void => {
    const entry = extensions.find(({ phone_line_id }) => phone_line_id === lineId);
    if (entry) extensionField.setValue(entry.extension);
  };
  return (
    <QueryView query={lines}>
      {({ data }) => {
        const options = data
          .filter(({ id, is_shared_mailbox }) => !taken.has(id) && !is_shared_mailbox)
          .map(({ id, label }) => ({
            value: id,
            label: label ?? t('users.outboundOnly'),
          }));
        return (
          <SelectField
            name="phone_line_id"
            label={t('users.line')}
            placeholder={t('users.chooseLine')}
            hint={options.length === 0 ? t('users.noFreeLine') : undefined}
            options={options}
            onChange={adoptExtension}
          />
        );
      }}
    </QueryView>
  );
}
