import type { PostalAddress } from '@patchbay/shared-api';
import { string, type ObjectShape } from 'yup';

export type AddressValues = Record<keyof PostalAddress, string> & {
  address_type: NonNullable<PostalAddress['address_type']> | '';
};

export function addressValues(address: Partial<PostalAddress> = {}): AddressValues {
  return {
    street_num: address.street_num ?? '',
    street_name: address.street_name ?? '',
    address_type: address.address_type ?? '',
    address_type_num: address.address_type_num ?? '',
    city: address.city ?? '',
    state: address.state ?? '',
    postal_code: address.postal_code ?? '',
    country: address.country ?? 'US',
  };
}

export function addressBody(values: AddressValues): PostalAddress {
  const { street_num, street_name, city, postal_code, country } = values;
  return {
    ...{ street_num, street_name, city, postal_code, country },
    address_type: values.address_type || null,
    address_type_num: values.address_type_num.trim() || null,
    state: values.state.trim() || null,
  };
}

/** What depends on the country is left to the server, whose answer is shown beside the same fields. */
export function addressRules(whenBlank: string): ObjectShape {
  const required = string().trim().required(whenBlank);
  return { street_num: required, street_name: required, city: required, postal_code: required };
}
