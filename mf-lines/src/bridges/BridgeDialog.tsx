import { createBridge, updateBridge, type ConferenceBridge } from '@patchbay/shared-api';
import { extensionLimits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { entryBody, EntryInputs, entrySchema, entryValues } from '../extensions/EntryInputs';
import { NumbersField } from '../extensions/NumbersField';
import { useTexts } from '../texts';

interface BridgeDialogProps {
  customerId: string;
  bridge?: ConferenceBridge;
  onClose: () => void;
}

/** Changes a bridge, or without one adds it. */
export function BridgeDialog({ customerId: customer_id, bridge, onClose }: BridgeDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation(createBridge);
  const update = useMutation(updateBridge);
  const initialValues = {
    ...entryValues(bridge),
    pin1: bridge?.pin1 ?? '',
    pin2: bridge?.pin2 ?? '',
    number_ids: bridge?.numbers.map(({ id }) => id) ?? [],
  };
  const pin = string().matches(/^\d*$/, t('bridges.pinDigits'));

  const save = async ({ pin1, pin2, number_ids, ...entry }: typeof initialValues): Promise<void> => {
    // A PIN that the server can no longer read shows as none, and sending that back would open the bridge to all.
    const body = {
      ...entryBody(entry),
      ...(pin1 !== initialValues.pin1 && { pin1: pin1 || null }),
      ...(pin2 !== initialValues.pin2 && { pin2: pin2 || null }),
      number_ids,
    };
    await (bridge
      ? update.mutateAsync({ customer_id, bridge_id: bridge.id, body })
      : create.mutateAsync({ customer_id, body }));
    toast.success(t('bridges.saved'));
  };

  const pinInput = {
    optional: true,
    inputMode: 'numeric',
    autoComplete: 'off',
    maxLength: extensionLimits.pin,
  } as const;
  return (
    <FormDialog
      title={t(bridge ? 'bridges.edit' : 'bridges.add')}
      initialValues={initialValues}
      schema={entrySchema(t).concat(object({ pin1: pin, pin2: pin }))}
      onSubmit={save}
      onClose={onClose}
    >
      <EntryInputs nameLength={extensionLimits.bridgeName} />
      <FieldRow>
        <TextField {...pinInput} name="pin1" label={t('bridges.pin1')} hint={t('bridges.pin1Hint')} />
        <TextField {...pinInput} name="pin2" label={t('bridges.pin2')} />
      </FieldRow>
      <NumbersField customerId={customer_id} extensionId={bridge?.id} />
    </FormDialog>
  );
}
