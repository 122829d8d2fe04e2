import type { NewAddress } from '@patchbay/shared-api';
import { Button, Flex, Notice } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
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
      <Form
        initialValues={{ ...newAddress, state: 'TX' }}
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
    </OpenStep>
  );
}
