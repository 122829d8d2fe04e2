import { createContact, updateContact, type Contact } from '@patchbay/shared-api';
import { isEmail, limits, showNumber } from '@patchbay/shared-api/rules';
import { RecordDialog, TextField } from '@patchbay/shared-ui/forms';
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
  const schema = object({
    name: string().trim().required(t('contacts.nameRequired')),
    phone_number: string().trim().required(t('numberRequired')),
    email: string()
      .trim()
      .test('email', t('contacts.emailInvalid'), (email) => !email || isEmail(email)),
  });

  return (
    <RecordDialog
      title={t(contact ? 'contacts.edit' : 'contacts.add')}
      record={contact}
      valuesOf={(stored) => ({
        name: stored?.name ?? '',
        phone_number: showNumber(stored?.phone_number ?? null),
        company: stored?.company ?? '',
        email: stored?.email ?? '',
      })}
      bodyOf={({ name, phone_number, company, email }) => ({
        name: name.trim(),
        phone_number,
        company: company.trim() || null,
        email: email.trim() || null,
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ contact_id: id, body })}
      onCreate={(body) => create.mutateAsync({ body })}
      success={t('contacts.saved')}
      schema={schema}
      onClose={onClose}
    >
      <TextField name="name" label={t('contacts.name')} maxLength={limits.name} autoFocus />
      <TextField name="phone_number" type="tel" label={t('phoneNumber')} maxLength={40} />
      <TextField name="company" optional label={t('contacts.company')} maxLength={limits.name} />
      <TextField name="email" optional type="email" label={t('contacts.email')} maxLength={limits.email} />
    </RecordDialog>
  );
}
