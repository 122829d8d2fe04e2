import {
  createBusinessUser,
  listBusinessUsers,
  listExtensions,
  listLines,
  listUserGroups,
  updateBusinessUser,
  type BusinessUser,
} from '@patchbay/shared-api';
import { extensionFault, extensionLimits, isEmail, limits, formatPhone } from '@patchbay/shared-api/rules';
import { QueryView, toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, SelectField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { everything, type CustomerProps } from '../customer/ForCustomer';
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
  const groups = useQuery(listUserGroups({ customer_id, ...everything }));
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
    <FormDialog
      title={t(user ? 'users.edit' : 'users.add')}
      initialValues={{
        first_name: user?.first_name ?? '',
        last_name: user?.last_name ?? '',
        email: user?.email ?? '',
        phone_line_id: user?.phone_line_id ?? '',
        extension: user?.extension ?? '',
        user_group_id: user?.user_group_id ?? '',
        hand_over: false,
        keep_settings: false,
      }}
      schema={schema}
      onClose={onClose}
      onSubmit={async ({ keep_settings, ...values }) => {
        const body = { ...values, email: values.email.trim(), user_group_id: values.user_group_id || null };
        if (user)
          await update.mutateAsync({
            customer_id,
            business_user_id: user.id,
            body: { ...body, keep_settings },
          });
        else await creation.mutateAsync({ customer_id, body });
        toast.success(t('users.saved'));
      }}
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
      <HandoverInputs user={user} />
    </FormDialog>
  );
}

/** Offers the lines that no colleague has. Choosing one that has an extension fills that in. */
function LineField({ customerId: customer_id, user }: UserProps): ReactElement {
  const t = useTexts();
  const extensionField = useFormField<string>('extension');
  const lines = useQuery(listLines({ customer_id, sort: 'number', ...everything }));
  const users = useQuery(listBusinessUsers({ customer_id, ...everything })).data?.data ?? [];
  const extensions = useQuery(listExtensions({ customer_id, ...everything })).data?.data ?? [];
  const taken = new Set(users.filter(({ id }) => id !== user?.id).map(({ phone_line_id }) => phone_line_id));

  const adoptExtension = (lineId: string): void => {
    const entry = extensions.find(({ phone_line_id }) => phone_line_id === lineId);
    if (entry) extensionField.setValue(entry.extension);
  };
  return (
    <QueryView query={lines}>
      {({ data }) => {
        const options = data
          .filter(({ id }) => !taken.has(id))
          .map(({ id, number }) => ({
            value: id,
            label: number ? formatPhone(number) : t('users.outboundOnly'),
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
