import { everyRow, listAddresses } from '@patchbay/shared-api';
import { AddressField } from '@patchbay/shared-platform/forms';
import { QueryView } from '@patchbay/shared-ui/core';
import { CheckboxField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface E911Values {
  features: { e911: boolean };
  e911address_id: string;
}

interface E911FieldsProps {
  customerId: string;
  hint: string;
  noAddressesHint: string;
}

export function E911Fields({ customerId, hint, noAddressesHint }: E911FieldsProps): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<E911Values>();
  const addresses = useQuery(everyRow(listAddresses, { customer_id: customerId }));

  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <>
          <CheckboxField
            name="features.e911"
            label={t('e911.enable')}
            disabled={data.length === 0}
            hint={data.length === 0 ? noAddressesHint : hint}
            // Where responders are sent is always a deliberate choice, never one left over.
            onChange={(e911) =>
              void setValues({ ...values, features: { ...values.features, e911 }, e911address_id: '' })
            }
          />
          {values.features.e911 && (
            <AddressField
              customerId={customerId}
              forEmergency
              name="e911address_id"
              label={t('e911.address')}
            />
          )}
        </>
      )}
    </QueryView>
  );
}
