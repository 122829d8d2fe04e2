import { createDevices, type Device } from '@patchbay/shared-api';
import { ErrorState, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDeviceModels } from '../device/useDeviceModels';
import { useTexts } from '../texts';
import { MacsField } from './MacsField';
import { blankDevices, macEntries, newDevicesSchema, type NewDevices } from './newDevices';

export interface AddDevicesDialogProps {
  /** The customer who gets the devices. Without one, they go into inventory. */
  owner?: { id: string; name: string };
  onCreated?: (devices: Device[]) => void;
  onClose: () => void;
}

const toastMs = 5000;

export function AddDevicesDialog({ owner, onCreated, onClose }: AddDevicesDialogProps): ReactElement {
  const t = useTexts();
  const models = useDeviceModels();
  const create = useMutation(createDevices);

  const save = async ({ model_id, macs, auto_provision, byod }: NewDevices): Promise<void> => {
    const { data } = await create.mutateAsync({
      body: { model_id, macs: macEntries(macs), auto_provision, byod, customer_id: owner?.id },
    });
    toast.success(t('add.done'), { durationMs: toastMs });
    onCreated?.(data);
  };

  return (
    <FormDialog
      title={t('add.title')}
      description={owner ? t('add.toCustomer', { name: owner.name }) : t('add.toInventory')}
      initialValues={blankDevices}
      schema={newDevicesSchema(t)}
      enabledWhen="changed"
      onSubmit={save}
      onClose={onClose}
    >
      {models.isLoadingError ? (
        <ErrorState error={models.error} onRetry={() => void models.refetch()} />
      ) : (
        <SelectField
          name="model_id"
          label={t('add.model')}
          options={models.data?.data.map(({ id, label }) => ({ value: id, label })) ?? []}
        />
      )}
      <MacsField />
      <CheckboxField
        name="auto_provision"
        label={t('field.autoProvision')}
        hint={t('add.autoProvisionHint')}
      />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
    </FormDialog>
  );
}
