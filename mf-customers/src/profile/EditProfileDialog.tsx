import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { LabelsField, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement } from 'react';
import { useTexts } from '../texts';
import { ProfileInputs } from './ProfileInputs';
import { profileBody, profileOf, profileSchema } from './profileSchema';

interface EditProfileDialogProps {
  customer: Customer;
  onClose: () => void;
}

export function EditProfileDialog({ customer, onClose }: EditProfileDialogProps): ReactElement {
  const t = useTexts();
  const update = useMutation(updateCustomer);
  return (
    <RecordDialog
      title={t('profile.edit')}
      record={customer}
      valuesOf={(stored: Customer) => ({ ...profileOf(stored), external_id: stored.external_id ?? '' })}
      bodyOf={(values) => ({ ...profileBody(values), external_id: values.external_id.trim() || null })}
      schema={profileSchema(t)}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id: id, body })}
      success={t('profile.updated')}
      onClose={onClose}
    >
      <ProfileInputs saved={customer} />
      <TextField
        name="external_id"
        optional
        label={t('field.externalId')}
        hint={t('profile.externalIdHint')}
        maxLength={200}
      />
      <LabelsField name="labels" label={t('field.labels')} />
    </RecordDialog>
  );
}
