import { createAddress, updateAddress, type Address, type Customer } from '@patchbay/shared-api';
import { limits, showContactPhone } from '@patchbay/shared-api/rules';
import { Notice } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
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
  const customer_id = customer.id;
  const names = object({
    first_name: string().trim().required(t('profile.firstNameRequired')),
    last_name: string().trim().required(t('profile.lastNameRequired')),
    phone: phoneSchema(t),
  });

  return (
    <RecordDialog
      title={address ? t('addresses.editTitle') : t('addresses.add')}
      record={address}
      valuesOf={(stored) => {
        const { first_name, last_name, business_name } = stored ?? customer;
        const place = stored ? valuesOf(stored) : newAddress;
        return {
          ...place,
          first_name,
          last_name,
          business_name: business_name ?? '',
          phone: showContactPhone(stored ?? customer),
        };
      }}
      bodyOf={(values) => ({
        ...addressBody(values),
        first_name: values.first_name.trim(),
        last_name: values.last_name.trim(),
        business_name: values.business_name.trim() || null,
        ...phoneBody(values.phone),
      })}
      schema={addressSchema(t, { isDefault }).concat(names)}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, address_id: id, body })}
      onCreate={(body) => creation.mutateAsync({ customer_id, body })}
      success={t('addresses.saved')}
      onClose={onClose}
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
    </RecordDialog>
  );
}
