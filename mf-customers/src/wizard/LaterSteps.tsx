import { createAddress, type Customer } from '@patchbay/shared-api';
import { addressLines } from '@patchbay/shared-api/rules';
import { paths, Slot } from '@patchbay/shared-platform';
import { useSearchParam } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';
import { AddressStep } from './AddressStep';
import { FinishedStep, OpenStep } from './Step';

/** The steps that need a customer: the address, and then the line. */
export function LaterSteps({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const [addressParam, setAddressParam] = useSearchParam('address');
  const creation = useMutation(createAddress);
  // The step locks as soon as it is saved. Waiting for the customer to be read again would let it be saved twice.
  const address = customer.default_address ?? creation.data;
  const finish = (): void => void navigate(paths.customer(customer.id), { replace: true });

  if (!address && addressParam !== 'skipped') {
    return (
      <AddressStep
        onSubmit={(body) => creation.mutateAsync({ customer_id: customer.id, body })}
        onSkip={() => setAddressParam('skipped', { replace: true })}
      />
    );
  }
  return (
    <>
      <FinishedStep
        step="address"
        skipped={!address}
        summary={address ? addressLines(address).join(', ') : t('wizard.noAddress')}
      />
      <OpenStep step="line">
        <Slot
          required
          name="line.create/v1"
          props={{
            customerId: customer.id,
            submitLabel: t('wizard.createLine'),
            onCreated: finish,
            cancelLabel: t('wizard.finish'),
            onCancel: finish,
          }}
        />
      </OpenStep>
    </>
  );
}
