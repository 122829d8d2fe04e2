import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { pageOf, paging, totals } from '../core/list/schemas';
import { digits, entity, id, nullable, object, oneOf, partial, text, timestamp } from '../core/schema';
import { Destination } from '../destinations/schema';

const E164 = Type.String({ description: 'E.164 digits without the plus' });

export const Spelling = Type.String({ maxLength: 40, description: 'A phone number in any usual spelling' });

const usages = ['unassigned', 'primary_number', 'virtual_number'] as const;

const place = {
  country: Type.String(),
  state: nullable(Type.String()),
  city: nullable(Type.String()),
  rate_center: nullable(Type.String()),
  lata: nullable(Type.String()),
  area_code: nullable(Type.String()),
};

export const e911 = {
  e911enabled: Type.Boolean(),
  e911address_id: nullable(id()),
  e911_status: oneOf(['disabled', 'pending', 'active', 'failed'], {
    description: 'Only `active` means that the carrier has confirmed the address',
  }),
  e911_error: nullable(Type.String({ description: 'Why the registration failed' })),
  lacks_e911: Type.Boolean({
    description: 'In service with no emergency address, or with one that the carrier refused',
  }),
};

export const PhoneNumber = object({
  ...entity,
  ...place,
  ...e911,
  number: E164,
  phone_number: Type.String({ description: 'The same as `number`' }),
  number_display: Type.String({ examples: ['(512) 555-0142', '+44 20 7946 0123'] }),
  number_national: Type.String({ description: 'The digits after the country code' }),
  type: oneOf(['local', 'tollfree', 'international', 'external']),
  status: oneOf(['pending', 'reseller_inventory', 'enabled', 'disabled', 'ported_out', 'deleted']),
  order_error: nullable(Type.String({ description: 'Why its purchase failed, which leaves it `deleted`' })),
  usage: oneOf(usages, { description: 'On its line. `unassigned` if it is on none' }),
  used_as: oneOf([...usages, 'ring_group', 'bridge', 'call_flow', 'location'], {
    description:
      'The kind of extension that it leads to, `call_flow` if it is on no line and leads elsewhere, `location` if it is only a location’s, or else its `usage`',
  }),
  destination: nullable({ ...Destination, description: 'Where its calls go' }),
  is_proven: Type.Boolean({ description: "Known to be this reseller's. Otherwise it is a claim" }),
  proof: oneOf(['none', 'predates_proof', 'carrier', 'code', 'operator', 'only_reseller'], {
    description: 'What proved it. `predates_proof` is a claim that keeps its outside calls and caller id',
  }),
  ported_in: Type.Boolean(),
  port_order_id: nullable(id()),
  friendly_name: nullable(Type.String()),
  cnam: nullable(Type.String()),
  cnam_status: oneOf(['none', 'not_listed', 'pending', 'listed', 'failed', 'not_set_up', 'not_possible'], {
    description:
      'Of its listing at the carrier. `not_listed` was never sent, `not_set_up` found no carrier, and `not_possible` is not a local number',
  }),
  cnam_error: nullable(Type.String({ description: 'Why the listing failed' })),
  customer_id: nullable(id()),
  customer_name: nullable(Type.String()),
  phone_line_id: nullable(id()),
  line_label: nullable(Type.String()),
  extension_id: nullable(id()),
  extension_name: nullable(Type.String({ description: 'The ring group or bridge that it leads to' })),
  aging_until: nullable(timestamp()),
  is_aging: Type.Boolean({ description: 'Disconnected too recently to go to another customer' }),
  is_available: Type.Boolean({ description: 'In inventory, and can be given to any customer now' }),
  former_customer_id: nullable(
    Type.String({ format: 'uuid', description: 'While it ages in inventory: who may have it back' }),
  ),
});

export const NumberChanges = partial({
  friendly_name: nullable(text(limits.name)),
  cnam: nullable(text(limits.cnam)),
  status: oneOf(['enabled', 'disabled'], { description: '`disabled` suspends incoming calls' }),
  destination: nullable({
    ...Destination,
    description:
      "A line's primary number stays its caller id wherever it leads, and with null leads to that line again",
  }),
  e911enabled: e911.e911enabled,
  e911address_id: e911.e911address_id,
});
export type NumberChanges = Static<typeof NumberChanges>;

export const Assignment = object({
  customer_id: id(),
  ...partial({
    phone_line_id: nullable(id()),
    usage: oneOf(usages, { description: 'Unless given, a number that joins a line is virtual' }),
  }).properties,
});
export type Assignment = Static<typeof Assignment>;

export const NumberAssignment = object({
  ...entity,
  number_id: id(),
  customer_id: id(),
  customer_name: Type.String(),
  started_at: timestamp(),
  ended_at: nullable(timestamp()),
});

export const NewExternalNumber = object({
  phone_number: Spelling,
  friendly_name: Type.Optional(nullable(text(limits.name))),
});
export type NewExternalNumber = Static<typeof NewExternalNumber>;

export const ProofCode = object({ code: Type.String({ pattern: '^[0-9]{4,10}$' }) });

export const NumberStats = totals(
  'total_numbers',
  'total_active',
  'total_in_inventory',
  'total_local_numbers',
  'total_tf_numbers',
  'total_intl_numbers',
  'total_lacking_e911',
  'pending_port_orders',
);

export const NumberOffer = object({
  ...place,
  phone_number: E164,
  number_display: Type.String(),
  type: oneOf(['local', 'tollfree', 'international']),
});
export type NumberOffer = Static<typeof NumberOffer>;

export const InventoryQuery = object({
  ...paging,
  ...partial({
    country: Type.String({ default: 'US', description: 'A two-letter code' }),
    type: oneOf(['local', 'tollfree'], { default: 'local' }),
    state: Type.String({ description: 'A two-letter code, in the US or Canada' }),
    area_code: digits(3),
    exchange: digits(3),
    lata: digits(3),
    city: text(limits.name),
    rate_center: text(limits.name),
  }).properties,
});
export type InventoryQuery = Static<typeof InventoryQuery>;

export const InventoryPage = object({
  data: Type.Array(NumberOffer),
  total: Type.Integer(),
  page: Type.Integer(),
  limit: Type.Integer(),
  simulated: Type.Boolean({ description: 'The numbers are made up, and carry no real calls' }),
  unsupported_filters: Type.Array(oneOf(['lata']), { description: 'The carrier cannot search by these' }),
});

const RateCenter = object({
  name: Type.String(),
  state: place.state,
  country: place.country,
  lata: place.lata,
});
export type RateCenter = Static<typeof RateCenter>;

export const RateCenterQuery = object({
  ...paging,
  ...partial({
    country: Type.String({ maxLength: 2 }),
    state: Type.String({ maxLength: 2 }),
    q: Type.String({ minLength: 2, maxLength: limits.name, description: 'Part of the name' }),
  }).properties,
});
export type RateCenterQuery = Static<typeof RateCenterQuery>;

export const RateCenterPage = pageOf(RateCenter);
