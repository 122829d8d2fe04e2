import type { Address, NewAddress } from '@patchbay/shared-api';
import { isPoBox, isPostalCode, statesOf } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema, type StringSchema } from 'yup';
import type { Texts } from '../texts';

export interface AddressValues {
  street_num: string;
  street_name: string;
  address_type: NonNullable<NewAddress['address_type']> | '';
  address_type_num: string;
  city: string;
  state: string;
  postal_code: string;
  country: string;
}

export const newAddress: AddressValues = {
  street_num: '',
  street_name: '',
  address_type: '',
  address_type_num: '',
  city: '',
  state: '',
  postal_code: '',
  country: 'US',
};

export function valuesOf(address: Address): AddressValues {
  const { street_num, street_name, city, postal_code, country } = address;
  return {
    street_num,
    street_name,
    city,
    postal_code,
    country,
    address_type: address.address_type ?? '',
    address_type_num: address.address_type_num ?? '',
    state: address.state ?? '',
  };
}

export function addressSchema(t: Texts, { isDefault }: { isDefault: boolean }): AnyObjectSchema {
  const required = (field: string): StringSchema<string> =>
    string().trim().required(t('address.required', { field }));
  return object({
    street_num: required(t('address.streetNumber')),
    street_name: required(t('address.streetName')).test(
      'street',
      t('address.poBox'),
      (street_name, { parent: { street_num = '' } }) =>
        !isDefault || !street_name || !isPoBox({ street_num, street_name }),
    ),
    city: required(t('address.city')),
    state: string().when('country', ([country], free) =>
      statesOf(country) ? required(t('address.state')) : free,
    ),
    postal_code: required(t('address.postalCode')).test(
      'postal-code',
      t('address.postalCodeInvalid'),
      (code, { parent }) => !code || isPostalCode(code, parent.country),
    ),
  });
}

export function addressBody(values: AddressValues): NewAddress {
  return {
    street_num: values.street_num.trim(),
    street_name: values.street_name.trim(),
    address_type: values.address_type || null,
    address_type_num: values.address_type_num.trim() || null,
    city: values.city.trim(),
    state: values.state.trim() || null,
    postal_code: values.postal_code.trim(),
    country: values.country,
  };
}
