import { limits, unitTypes } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { digits, entity, id, nullable, object, oneOf, partial, text } from '../../core/schema';

const required = {
  street_num: text(limits.streetNumber),
  street_name: text(limits.streetName),
  city: text(limits.name),
  postal_code: text(limits.postalCode),
  country: Type.String({ description: 'A two-letter code, such as US' }),
};

const unitAndState = {
  address_type: nullable(oneOf(Object.keys(unitTypes))),
  address_type_num: nullable(text(limits.unitNumber)),
  state: nullable(text(limits.name)),
};

const optional = {
  first_name: text(limits.name),
  last_name: text(limits.name),
  business_name: nullable(text(limits.name)),
  ...unitAndState,
  phone: nullable(digits(limits.phone)),
  phone_extension: nullable(digits(limits.phoneExtension)),
  default: Type.Boolean(),
};

export const Address = object({
  ...entity,
  ...required,
  ...optional,
  customer_id: id(),
  status: oneOf(['enabled', 'deleted']),
  e911_numbers: Type.Integer({ description: 'How many numbers have it as their emergency address' }),
});

export const NewAddress = object(
  { ...required, ...partial(optional).properties },
  { description: "Absent names are the customer's. The US and Canada need a state, as its two-letter code." },
);
export type NewAddress = Static<typeof NewAddress>;

/** A place, without the names and the uses of a customer's address. */
export const PostalAddress = object({ ...required, ...partial(unitAndState).properties });
export type PostalAddress = Static<typeof PostalAddress>;

export const AddressChanges = partial({ ...required, ...optional });
export type AddressChanges = Static<typeof AddressChanges>;
