import { limits, memberFeatures } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { totals } from '../core/list/schemas';
import { email, entity, id, nullable, object, oneOf, partial, text } from '../core/schema';
import { Extension } from '../extensions/schemas';
import { PhoneLine } from '../lines/schemas';
import { e911 } from '../numbers/schemas';

const owned = { ...entity, customer_id: id() };
const name = text(limits.name);
const ids = (description: string) => Type.Array(id(), { maxItems: 1000, uniqueItems: true, description });

const { extension, omit, desc, state, number } = Extension.properties;
const person = { first_name: name, last_name: name, email: email() };
const seat = { phone_line_id: id(), extension };
const is_office_admin = Type.Boolean({
  description: "Whether they manage what the customer's `office_rights` name. Only staff change this",
});
const extras = { user_group_id: nullable(id()), omit, desc, is_office_admin };

const hand_over = Type.Boolean({
  description:
    "Gives the user the messages and calls of the line's former users, and any settings that were kept",
});
const keep_settings = Type.Boolean({
  description:
    "Leaves the user's own settings in force on the line that they leave, until it has another user",
});
export const Leaving = partial({ keep_settings });

export const BusinessUser = object({
  ...owned,
  ...person,
  ...extras,
  name: Type.String(),
  group_name: nullable(Type.String()),
  phone_line_id: nullable(id()),
  extension: nullable(extension),
  display_name: nullable(Type.String({ description: "The extension's name" })),
  number,
  state,
  history_from: nullable(
    Type.String({ format: 'date-time', description: 'Set if older messages and calls are kept from them' }),
  ),
});
export const NewBusinessUser = object({
  ...person,
  ...seat,
  ...partial({ ...extras, hand_over }).properties,
});
export type NewBusinessUser = Static<typeof NewBusinessUser>;
export const BusinessUserChanges = partial({ ...person, ...seat, ...extras, hand_over, keep_settings });
export type BusinessUserChanges = Static<typeof BusinessUserChanges>;

const groupSettings = {
  member_ids: ids('Business users. Each is in one group at most, and leaves any other'),
  default_features: partial(Type.Pick(PhoneLine.properties.features, [...memberFeatures]).properties),
  locked_settings: Type.Array(oneOf(memberFeatures), {
    uniqueItems: true,
    description: 'The features whose settings members may not change',
  }),
};

export const UserGroup = object({
  ...owned,
  name,
  ...groupSettings,
  member_names: Type.Array(Type.String()),
});
export const NewUserGroup = object({ name, ...partial(groupSettings).properties });
export type NewUserGroup = Static<typeof NewUserGroup>;
export const UserGroupChanges = partial({ name, ...groupSettings });
export type UserGroupChanges = Static<typeof UserGroupChanges>;

const place = { name, timezone: Type.String({ format: 'time-zone' }) };
const placeExtras = {
  address_id: nullable(id()),
  number_id: nullable({ ...id(), description: 'What its seats without a number show when they call out' }),
  emergency_number_id: nullable({
    ...id(),
    description:
      'What those seats show to 911, and otherwise too without `number_id`. It is registered at the address',
  }),
  extension_ids: ids('Extensions of any kind. Each is at one location at most, and leaves any other'),
};

export const Location = object({
  ...owned,
  ...place,
  ...placeExtras,
  extensions: Type.Array(Type.String()),
  emergency_number: nullable(Type.String()),
  e911_status: nullable(e911.e911_status),
});
export const NewLocation = object({ ...place, ...partial(placeExtras).properties });
export type NewLocation = Static<typeof NewLocation>;
export const LocationChanges = partial({ ...place, ...placeExtras });
export type LocationChanges = Static<typeof LocationChanges>;

export const LocationStats = totals('total_locations', 'total_assigned', 'total_unassigned');

export const CallReport = object({
  ...owned,
  name,
  calls: Type.Integer(),
  received: Type.Integer(),
  placed: Type.Integer(),
  minutes: Type.Integer(),
});
