import { createAddress, updateAddress, type Address, type Customer } from '@patchbay/shared-api';
import { limits, showContactPhone } from '@patchbay/shared-api/rules';
import { Notice, toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { phoneBody, phoneSchema } from '../profile/contactPhone';
import { useTexts } from '../texts';
import { AddressInputs } from './AddressInputs';
import { addressBody, addressSchema, newAddress, valuesOf } from './addressSchema';

interface AddressDialogProps {
  /** Read with its `default_address`. */
  customer: Customer;
  /** Without one, it adds an address. */
  address?: Address;
  onClose: () => void;
}

export function AddressDialog({ customer, address, onClose }: AddressDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation(createAddress);
  const update = useMutation(updateAddress);
  const isDefault = address ? address.default : !customer.default_address;
  const { first_name, last_name, business_name } = address ?? customer;
  const names = object({
    first_name: string().trim().required(t('profile.firstNameRequired')),
    last_name: string().trim().required(t('profile.lastNameRequired')),
    phone: phoneSchema(t),
  });

  return (
    <FormDialog
      title={address ? t('addresses.editTitle') : t('addresses.add')}
      initialValues={{
        ...(address ? valuesOf(address) : newAddress),
        first_name,
        last_name,
        business_name: business_name ?? '',
        phone: showContactPhone(address ?? customer),
      }}
      schema={addressSchema(t, { isDefault }).concat(names)}
      onClose={onClose}
      onSubmit={async (values) => {
        const customer_id = customer.id;
        const body = {
          ...addressBody(values),
          first_name: values.first_name.trim(),
          last_name: values.last_name.trim(),
          business_name: values.business_name.trim() || null,
          ...phoneBody(values.phone),
        };
        if (address) await update.mutateAsync({ customer_id, address_id: address.id, body });
        else await creation.mutateAsync({ customer_id, body });
        toast.success(t('addresses.saved'));
      }}
    >
      {isDefault && <Notice>{t('address.poBox')}</Notice>}
      <FieldRow>
        <TextField name="first_name" label={t('field.firstName')} maxLength={limits.name} />
        <TextField name="last_name" label={t('field.lastName')} maxLength={limits.name} />
      </FieldRow>
      <FieldRow>
        <TextField name="business_name" label={t('field.businessName')} optional maxLength={limits.name} />
        <TextField name="phone" type="tel" label={t('field.phone')} optional />
      </FieldRow>
      <AddressInputs />
    </FormDialog>
  );
}
