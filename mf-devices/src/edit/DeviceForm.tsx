import { updateDevice, type Device } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  filledLabels,
  Form,
  LabelsField,
  SubmitButton,
  TextField,
} from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceForm({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDevice);
  const stored = { comment: device.comment ?? '', labels: device.labels, byod: device.byod };

  const save = async ({ comment, labels, byod }: typeof stored): Promise<void> => {
    await update.mutateAsync({
      device_id: device.id,
      body: { comment: comment.trim() || null, labels: filledLabels(labels), byod },
    });
    toast.success(t('edit.saved'));
  };

  return (
    // It starts afresh when what is stored changes, so that Save never puts an older value back.
    <Form key={JSON.stringify(stored)} initialValues={stored} onSubmit={save}>
      <TextField
        name="comment"
        label={t('field.notes')}
        placeholder={t('edit.comment')}
        maxLength={limits.deviceComment}
        optional
      />
      <LabelsField name="labels" label={t('field.labels')} />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
      <SubmitButton alignSelf="flex-start" enabledWhen="changed">
        {t('edit.save')}
      </SubmitButton>
    </Form>
  );
}
