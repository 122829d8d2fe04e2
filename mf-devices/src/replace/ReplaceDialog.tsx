import { replaceDevice, type Device } from '@patchbay/shared-api';
import { formatMac, parseMac } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FieldGroup, FormDialog, RadioField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { useState, type ReactElement } from 'react';
import { object, string, type AnyObjectSchema } from 'yup';
import { InventoryPicker } from '../assign/InventoryPicker';
import { ModelField } from '../device/ModelField';
import { useTexts, type Texts } from '../texts';

interface ReplaceDialogProps {
  device: Device;
  onReplaced: (successor: Device) => void;
  onClose: () => void;
}

interface Replacement {
  source: string;
  mac: string;
  model_id: string;
  replacement_id: string;
}

function replacementSchema(t: Texts): AnyObjectSchema {
  return object({
    mac: string().when('source', {
      is: 'new',
      then: (mac) =>
        mac.required(t('replace.macRequired')).test({
          // As a function, so that what was typed is not read as one of Yup's placeholders.
          message: ({ value }) => t('add.invalid', { macs: String(value) }),
          test: (value) => !value || parseMac(value) !== undefined,
        }),
    }),
    replacement_id: string().when('source', {
      is: 'inventory',
      then: (id) => id.required(t('replace.deviceRequired')),
    }),
  });
}

export function ReplaceDialog({ device, onReplaced, onClose }: ReplaceDialogProps): ReactElement {
  const t = useTexts();
  const replace = useMutation(replaceDevice);
  const save = async ({ source, mac, model_id, replacement_id }: Replacement): Promise<void> => {
    const body = source === 'new' ? { mac, model_id } : { replacement_id };
    const successor = await replace.mutateAsync({ device_id: device.id, body });
    toast.success(t('replace.done', { mac: formatMac(successor.mac) }));
    onReplaced(successor);
  };

  return (
    <FormDialog
      title={t('replace.title')}
      description={t('replace.description', { mac: formatMac(device.mac) })}
      submitLabel={t('replace.action')}
      initialValues={{ source: 'new', mac: '', model_id: device.model_id, replacement_id: '' }}
      schema={replacementSchema(t)}
      onSubmit={save}
      onClose={onClose}
    >
      <RadioField
        name="source"
        label={t('replace.source')}
        options={[
          { value: 'new', label: t('replace.new') },
          { value: 'inventory', label: t('replace.inventory') },
        ]}
      />
      <Successor />
    </FormDialog>
  );
}

function Successor(): ReactElement {
  const t = useTexts();
  const { source } = useFormikContext<Replacement>().values;
  const { error, setValue } = useFormField<string>('replacement_id');
  const [chosen, setChosen] = useState<Device[]>([]);
  const pick = (device: Device): void => {
    setChosen([device]);
    setValue(device.id);
  };

  return source === 'new' ? (
    <>
      <TextField name="mac" label={t('replace.mac')} autoComplete="off" />
      <ModelField />
    </>
  ) : (
    <FieldGroup label={t('panel.title')} error={error}>
      <InventoryPicker type="radio" chosen={chosen} onPick={pick} />
    </FieldGroup>
  );
}
