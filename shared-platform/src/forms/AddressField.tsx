import { everyRow, listAddresses } from '@patchbay/shared-api';
import { addressLines, isPoBox } from '@patchbay/shared-api/rules';
import { QueryView } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactElement } from 'react';

export interface AddressFieldProps extends Omit<ComponentProps<typeof SelectField>, 'options'> {
  customerId: string;
  /** Responders are sent there, so a post office box cannot be chosen. */
  forEmergency?: boolean;
}

/** Chooses one of a customer's addresses. Its value is the address's id. */
export function AddressField({ customerId, forEmergency, ...field }: AddressFieldProps): ReactElement {
  const addresses = useQuery(everyRow(listAddresses, { customer_id: customerId }));
  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <SelectField
          {...field}
          options={data.map((address) => ({
            value: address.id,
            label: addressLines(address).join(', '),
            disabled: forEmergency && isPoBox(address),
          }))}
        />
      )}
    </QueryView>
  );
}
