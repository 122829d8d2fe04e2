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
import { AddressField } from './AddressField';

export function DeviceForm({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDevice);
  const stored = {
    comment: device.comment ?? '',
    labels: device.labels,
    byod: device.byod,
    e911address_id: device.e911address_id ?? '',
  };

  const save = async ({ comment, labels, byod, e911address_id }: typeof stored): Promise<void> => {
    const address = e911address_id !== stored.e911address_id && { e911address_id: e911address_id || null };
    await update.mutateAsync({
      device_id: device.id,
      body: { comment: comment.trim() || null, labels: filledLabels(labels), byod, ...address },
    });
    toast.success(t('edit.saved'));
  };

  return (
    // It starts afresh when what is stored changes, so that Save never puts an older value back.
    <Form key={JSON.stringify([device.customer_id, stored])} initialValues={stored} onSubmit={save}>
      <TextField
        name="comment"
        label={t('field.notes')}
        placeholder={t('edit.comment')}
        maxLength={limits.deviceComment}
        optional
      />
      {device.customer_id && <AddressField customerId={device.customer_id} />}
      <LabelsField name="labels" label={t('field.labels')} />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
      <SubmitButton alignSelf="flex-end" enabledWhen="changed">
        {t('edit.save')}
      </SubmitButton>
    </Form>
  );
}
