import { createDevices, type Device } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { Button, Dialog, Flex, Tabs, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SubmitButton } from '@patchbay/shared-ui/forms';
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
    onClose();
  };

  const manualEntry = (
    <Form initialValues={blankDevices} schema={newDevicesSchema(t)} onSubmit={save}>
      <ModelField />
      <MacsField onHold={setHeld} />
      <CheckboxField
        name="auto_provision"
        label={t('field.autoProvision')}
        hint={t('add.autoProvisionHint')}
      />
      <CheckboxField name="byod" label={t('field.byod')} hint={t('add.byodHint')} />
      <Flex justify="flex-end" gap="2">
        <Button onClick={onClose}>{t('add.cancel')}</Button>
        <SubmitButton enabledWhen="changed" disabled={isHeld}>
          {t('add.save')}
        </SubmitButton>
      </Flex>
    </Form>
  );
  const csvImport = <Slot name="import.form/v1" props={{ kind: 'devices', onImported: onClose }} required />;

  return (
    <Dialog
      title={t('add.title')}
      description={
        owner ? t('add.toCustomer', { name: owner.name ?? t('add.thisCustomer') }) : t('add.toInventory')
      }
      onClose={onClose}
    >
      {/* A file names its own customers. */}
      {owner ? (
        manualEntry
      ) : (
        <Tabs
          param={null}
          tabs={[
            { key: 'manual', label: t('add.manual'), content: manualEntry },
            { key: 'csv', label: t('add.csv'), content: csvImport },
          ]}
        />
      )}
    </Dialog>
  );
}
