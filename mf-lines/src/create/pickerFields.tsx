// The pickers belong to other remotes. These give them a label, a place in the form, and its errors.
import { Slot } from '@patchbay/shared-platform';
import { Box } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import type { ComponentProps, ReactElement } from 'react';
import { useTexts } from '../texts';

export function PortsField({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { value, error, setValue } = useFormField<string[]>('ports');
  return (
    <PickerGroup label={t('create.device')} hint={t('create.deviceHint')} error={error}>
      <Slot required name="port.picker/v1" props={{ customerId, portIds: value, onChange: setValue }} />
    </PickerGroup>
  );
}

export function NumberField({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { value, error, setValue } = useFormField<string>('primary_number_id');
  return (
    <PickerGroup label={t('create.number')} hint={!value && t('create.numberNeeded')} error={error}>
      <Slot
        required
        name="number.picker/v1"
        props={{ customerId, numberId: value || null, onChange: (numberId) => setValue(numberId ?? '') }}
      />
    </PickerGroup>
  );
}

/** A refused form focuses what is marked invalid, which brings a picker that has scrolled away back into view. */
function PickerGroup(props: ComponentProps<typeof FieldGroup>): ReactElement {
  return (
    <Box tabIndex={-1} aria-invalid={Boolean(props.error)} outline="none">
      <FieldGroup {...props} />
    </Box>
  );
}
