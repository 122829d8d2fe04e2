import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, LabelsField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { ProfileInputs } from './ProfileInputs';
import { profileChanges, profileOf, profileSchema } from './profileSchema';

interface EditProfileDialogProps {
  customer: Customer;
  onClose: () => void;
}

export function EditProfileDialog({ customer, onClose }: EditProfileDialogProps): ReactElement {
  const t = useTexts();
  const update = useMutation(updateCustomer);
  const [saved] = useState(() => profileOf(customer));
  return (
    <FormDialog
      title={t('profile.edit')}
      initialValues={saved}
      schema={profileSchema(t)}
      onClose={onClose}
      onSubmit={async (values) => {
        await update.mutateAsync({ customer_id: customer.id, body: profileChanges(saved, values) });
        toast.success(t('profile.updated'));
      }}
    >
      <ProfileInputs saved={saved} />
      <LabelsField name="labels" label={t('field.labels')} />
    </FormDialog>
  );
}
