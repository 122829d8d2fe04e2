import { updateDevice, type Device } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { AddressField } from '@patchbay/shared-platform/forms';
import {
  CheckboxField,
  filledLabels,
  LabelsField,
  RecordForm,
  SubmitButton,
  TextField,
} from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceForm({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDevice);
  return (
    <RecordForm
      key={device.id}
      record={device}
      valuesOf={({ comment, labels, byod, e911address_id }) => ({
        comment: comment ?? '',
        labels,
        byod,
        e911address_id: e911address_id ?? '',
      })}
      bodyOf={({ comment, labels, byod, e911address_id }) => ({
        comment: comment.trim() || null,
        labels: filledLabels(labels),
        byod,
        e911address_id: e911address_id || null,
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ device_id: id, body })}
      success={t('edit.saved')}
    >
      <TextField
        name="comment"
        label={t('field.notes')}
        placeholder={t('edit.comment')}
        maxLength={limits.deviceComment}
        optional
      />
      {device.customer_id && (
        <AddressField
          customerId={device.customer_id}
          forEmergency
          optional
          name="e911address_id"
          label={t('edit.address')}
          placeholder={t('edit.noAddress')}
          hint={t('edit.addressHint')}
        />
      )}
      <LabelsField name="labels" label={t('field.labels')} />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
      <SubmitButton alignSelf="flex-end" enabledWhen="changed">
        {t('edit.save')}
      </SubmitButton>
    </RecordForm>
  );
}
