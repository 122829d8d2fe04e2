import { getNumber, listAddresses } from '@patchbay/shared-api';
import { addressLines, isPoBox } from '@patchbay/shared-api/rules';
import { QueryView } from '@patchbay/shared-ui/core';
import { CheckboxField, SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

export function E911Inputs({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<NewLineValues>();
  const addresses = useQuery(listAddresses({ customer_id: customerId, limit: 200 }));
  const number = useQuery({
    ...getNumber({ number_id: values.primary_number_id }),
    enabled: values.primary_number_id !== '',
  });
  const hint = number.data?.e911enabled ? t('e911.kept') : t('e911.purpose');

  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <>
          <CheckboxField
            name="features.e911"
            label={t('e911.enable')}
            disabled={data.length === 0}
            hint={data.length === 0 ? t('e911.noAddresses') : hint}
            // Where responders are sent is always a deliberate choice, never one left over.
            onChange={(e911) =>
              void setValues({ ...values, features: { ...values.features, e911 }, e911address_id: '' })
            }
          />
          {values.features.e911 && (
            <SelectField
              name="e911address_id"
              label={t('e911.address')}
              options={data.map((address) => ({
                value: address.id,
                label: addressLines(address).join(', '),
                disabled: isPoBox(address),
              }))}
            />
          )}
        </>
      )}
    </QueryView>
  );
}
