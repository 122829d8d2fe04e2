import { createBridge, updateBridge, type ConferenceBridge } from '@patchbay/shared-api';
import { extensionLimits } from '@patchbay/shared-api/rules';
import { FieldRow, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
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
  const pin = string().matches(/^\d*$/, t('bridges.pinDigits'));

  const pinInput = {
    optional: true,
    inputMode: 'numeric',
    autoComplete: 'off',
    maxLength: extensionLimits.pin,
  } as const;
  return (
    <RecordDialog
      title={t(bridge ? 'bridges.edit' : 'bridges.add')}
      record={bridge}
      valuesOf={(stored) => ({
        ...entryValues(stored),
        pin1: stored?.pin1 ?? '',
        pin2: stored?.pin2 ?? '',
        number_ids: stored?.numbers.map(({ id }) => id) ?? [],
      })}
      bodyOf={({ pin1, pin2, number_ids, ...entry }) => ({
        ...entryBody(entry),
        pin1: pin1 || null,
        pin2: pin2 || null,
        number_ids,
      })}
      storedAs={{ number_ids: 'numbers' }}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, bridge_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body })}
      success={t('bridges.saved')}
      schema={entrySchema(t).concat(object({ pin1: pin, pin2: pin }))}
      onClose={onClose}
    >
      <EntryInputs nameLength={extensionLimits.bridgeName} />
      <FieldRow>
        <TextField {...pinInput} name="pin1" label={t('bridges.pin1')} hint={t('bridges.pin1Hint')} />
        <TextField {...pinInput} name="pin2" label={t('bridges.pin2')} />
      </FieldRow>
      <NumbersField customerId={customer_id} extensionId={bridge?.id} />
    </RecordDialog>
  );
}
