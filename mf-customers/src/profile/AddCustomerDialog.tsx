import { createCustomer, getPartnerSettings } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Dialog, QueryView, toast } from '@patchbay/shared-ui/core';
import { FormDialog, LabelsField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';
import { ProfileInputs } from './ProfileInputs';
import { newProfile, profileBody, profileSchema } from './profileSchema';

export function AddCustomerDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const creation = useMutation(createCustomer);
  const settings = useQuery(getPartnerSettings());
  if (!settings.data) {
    return (
      <Dialog title={t('profile.add')} onClose={onClose}>
        <QueryView query={settings}>{() => null}</QueryView>
      </Dialog>
    );
  }

  return (
    <FormDialog
      title={t('profile.add')}
      initialValues={newProfile(settings.data)}
      schema={profileSchema(t)}
      onClose={onClose}
      onSubmit={async (values) => {
        await creation.mutateAsync(
          { body: profileBody(values) },
          // Given here, it is skipped if the dialog has been closed meanwhile.
          { onSuccess: ({ id }) => void navigate(paths.customer(id)) },
        );
        toast.success(t('profile.added'));
      }}
    >
      <ProfileInputs />
      <LabelsField name="labels" label={t('field.labels')} />
    </FormDialog>
  );
}
