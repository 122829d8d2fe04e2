import { updateDevice, type Device } from '@patchbay/shared-api';
import { Stack, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { SetupGuide } from '../provisioning/SetupGuide';
import { useTexts } from '../texts';

export function AutoProvisioning({ device }: { device: Device }): ReactElement {
  const { id, auto_provision } = device;
  const t = useTexts();
  const update = useMutation(updateDevice);
  const save = async (body: { auto_provision: boolean }): Promise<void> => {
    await update.mutateAsync({ device_id: id, body });
    toast.success(t('edit.saved'));
  };
  return (
    <Stack gap="4">
      <Form key={String(auto_provision)} initialValues={{ auto_provision }} onSubmit={save}>
        <CheckboxField
          name="auto_provision"
          label={t('edit.autoProvision')}
          hint={t('add.autoProvisionHint')}
        />
        <SubmitButton alignSelf="flex-end" enabledWhen="changed">
          {t('edit.save')}
        </SubmitButton>
      </Form>
      <SetupGuide device={device} />
    </Stack>
  );
}
