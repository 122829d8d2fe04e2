import { createContact, updateContact, type Contact } from '@patchbay/shared-api';
import { isEmail, limits, showNumber } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

/** Changes a contact, or without one adds it. */
export function ContactDialog({
  contact,
  onClose,
}: {
  contact?: Contact;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const create = useMutation(createContact);
  const update = useMutation(updateContact);
  const initialValues = {
    name: contact?.name ?? '',
    phone_number: showNumber(contact?.phone_number ?? null),
    company: contact?.company ?? '',
    email: contact?.email ?? '',
  };
  const schema = object({
    name: string().trim().required(t('contacts.nameRequired')),
    phone_number: string().trim().required(t('numberRequired')),
    email: string()
      .trim()
      .test('email', t('contacts.emailInvalid'), (email) => !email || isEmail(email)),
  });

  const save = async ({ name, phone_number, company, email }: typeof initialValues): Promise<void> => {
    const body = {
      name: name.trim(),
      phone_number,
      company: company.trim() || null,
      email: email.trim() || null,
    };
    await (contact ? update.mutateAsync({ contact_id: contact.id, body }) : create.mutateAsync({ body }));
    toast.success(t('contacts.saved'));
  };

  return (
    <FormDialog
      title={t(contact ? 'contacts.edit' : 'contacts.add')}
      initialValues={initialValues}
      schema={schema}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="name" label={t('contacts.name')} maxLength={limits.name} autoFocus />
      <TextField name="phone_number" type="tel" label={t('phoneNumber')} maxLength={40} />
      <TextField name="company" optional label={t('contacts.company')} maxLength={limits.name} />
      <TextField name="email" optional type="email" label={t('contacts.email')} maxLength={limits.email} />
    </FormDialog>
  );
}
