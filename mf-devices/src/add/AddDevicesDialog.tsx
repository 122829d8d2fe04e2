import { createDevices, type Device } from '@patchbay/shared-api';
import { Box, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { ModelField } from '../device/ModelField';
import { useTexts } from '../texts';
import { MacsField } from './MacsField';
import { blankDevices, macEntries, newDevicesSchema, type NewDevices } from './newDevices';

export interface AddDevicesDialogProps {
  /** The customer who gets the devices. Without one, they go into inventory. */
  owner?: { id: string; name?: string };
  onCreated?: (devices: Device[]) => void;
  /** Gives the toast an Edit button, for the first of them. */
  onEdit?: (device: Device) => void;
  onClose: () => void;
}

const toastMs = 5000;

export function AddDevicesDialog({ owner, onCreated, onEdit, onClose }: AddDevicesDialogProps): ReactElement {
  const t = useTexts();
  const [isHeld, setHeld] = useState(false);
  const create = useMutation(createDevices);

  const save = async ({ model_id, macs, auto_provision, byod }: NewDevices): Promise<void> => {
    const { data } = await create.mutateAsync({
      body: { model_id, macs: macEntries(macs), auto_provision, byod, customer_id: owner?.id },
    });
    const [first] = data;
    const action = first && onEdit && { label: t('add.edit'), onClick: () => onEdit(first) };
    toast.success(t('add.done'), { durationMs: toastMs, action });
    onCreated?.(data);
  };

  return (
    <FormDialog
      title={t('add.title')}
      description={
        owner ? t('add.toCustomer', { name: owner.name ?? t('add.thisCustomer') }) : t('add.toInventory')
      }
      initialValues={blankDevices}
      schema={newDevicesSchema(t)}
      enabledWhen="changed"
      held={isHeld}
      onSubmit={save}
      onClose={onClose}
    >
      <Box as="h3" fontWeight="semibold">
        {t('add.manual')}
      </Box>
      <ModelField />
      <MacsField onHold={setHeld} />
      <CheckboxField
        name="auto_provision"
        label={t('field.autoProvision')}
        hint={t('add.autoProvisionHint')}
      />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
    </FormDialog>
  );
}
