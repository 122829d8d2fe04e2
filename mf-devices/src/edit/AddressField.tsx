import { everyRow, listAddresses } from '@patchbay/shared-api';
import { addressLines, isPoBox } from '@patchbay/shared-api/rules';
import { QueryView } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function AddressField({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const addresses = useQuery(everyRow(listAddresses, { customer_id: customerId }));
  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <SelectField
          optional
          name="e911address_id"
          label={t('edit.address')}
          placeholder={t('edit.noAddress')}
          hint={t('edit.addressHint')}
          options={data.map((address) => ({
            value: address.id,
            label: addressLines(address).join(', '),
            disabled: isPoBox(address),
          }))}
        />
      )}
    </QueryView>
  );
}
