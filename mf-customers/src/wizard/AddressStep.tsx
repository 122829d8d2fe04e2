import { getPartnerSettings, type NewAddress } from '@patchbay/shared-api';
import { Button, Flex, Notice, QueryView } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { AddressInputs } from '../address/AddressInputs';
import { addressBody, addressSchema, newAddress } from '../address/addressSchema';
import { useTexts } from '../texts';
import { OpenStep } from './Step';

interface AddressStepProps {
  onSubmit: (address: NewAddress) => Promise<unknown>;
  onSkip: () => void;
}

/** It asks for no names: the server gives the address those of the customer. */
export function AddressStep({ onSubmit, onSkip }: AddressStepProps): ReactElement {
  const t = useTexts();
  return (
    <OpenStep step="address">
      <QueryView query={useQuery(getPartnerSettings())}>
        {({ default_country, default_state }) => (
          <Form
            initialValues={{ ...newAddress, country: default_country, state: default_state ?? '' }}
            schema={addressSchema(t, { isDefault: true })}
            onSubmit={(values) => onSubmit(addressBody(values))}
          >
            <Notice>{t('address.poBox')}</Notice>
            <AddressInputs />
            <Flex justify="flex-end" gap="2">
              <Button onClick={onSkip}>{t('wizard.skip')}</Button>
              <SubmitButton>{t('wizard.saveAddress')}</SubmitButton>
            </Flex>
          </Form>
        )}
      </QueryView>
    </OpenStep>
  );
}
