import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { LabelsField, RecordDialog } from '@patchbay/shared-ui/forms';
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
      valuesOf={profileOf}
      bodyOf={profileBody}
      schema={profileSchema(t)}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id: id, body })}
      success={t('profile.updated')}
      onClose={onClose}
    >
      <ProfileInputs saved={customer} />
      <LabelsField name="labels" label={t('field.labels')} />
    </RecordDialog>
  );
}
