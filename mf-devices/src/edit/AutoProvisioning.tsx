import { updateDevice, type Device } from '@patchbay/shared-api';
import { Stack } from '@patchbay/shared-ui/core';
import { CheckboxField, RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { SetupGuide } from '../provisioning/SetupGuide';
import { useTexts } from '../texts';

export function AutoProvisioning({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDevice);
  return (
    <Stack gap="4">
      <RecordForm
        record={device}
        valuesOf={({ auto_provision }) => ({ auto_provision })}
        bodyOf={(values) => values}
        onUpdate={(body, { id }) => update.mutateAsync({ device_id: id, body })}
        success={t('edit.saved')}
      >
        <CheckboxField
          name="auto_provision"
          label={t('edit.autoProvision')}
          hint={t('add.autoProvisionHint')}
        />
        <SubmitButton alignSelf="flex-end" enabledWhen="changed">
          {t('edit.save')}
        </SubmitButton>
      </RecordForm>
      <SetupGuide device={device} />
    </Stack>
  );
}
