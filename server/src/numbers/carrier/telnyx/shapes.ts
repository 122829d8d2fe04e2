// The parts of Telnyx's answers that are read. Its OpenAPI document makes nearly every field optional, and adds
// statuses over time, so a field is required only where nothing can be done without it.
import { Type, type Static, type TOptional, type TSchema, type TUnsafe } from 'typebox';
import { matcher } from '../../../core/http/validation';
import { nullable } from '../../../core/schema';

export type Shape<Value> = (value: unknown) => value is Value;

export interface Listing<Item> {
  data: Item[];
  meta?: { total_pages?: number };
}

const maybe = <Schema extends TSchema>(schema: Schema): TOptional<TUnsafe<Static<Schema> | null>> =>
  Type.Optional(nullable(schema));

const words = maybe(Type.String());
const flag = maybe(Type.Boolean());

function one<Item extends TSchema>(data: Item): Shape<{ data: Static<Item> }> {
  return matcher(Type.Object({ data }));
}

function many<Item extends TSchema>(item: Item): Shape<Listing<Static<Item>>> {
  const meta = Type.Optional(Type.Object({ total_pages: Type.Optional(Type.Integer()) }));
  return matcher(Type.Object({ data: Type.Array(item), meta }));
}

const Fault = Type.Object({
  code: Type.Optional(Type.Unsafe<string | number>({ type: ['string', 'integer'] })),
  title: words,
  detail: words,
  description: words,
});
export type Fault = Static<typeof Fault>;

const AvailableNumber = Type.Object({
  phone_number: Type.String(),
  best_effort: flag,
  features: maybe(Type.Array(Type.Object({ name: words }))),
  region_information: maybe(Type.Array(Type.Object({ region_type: words, region_name: words }))),
});
export type AvailableNumber = Static<typeof AvailableNumber>;

const Order = Type.Object({
  id: Type.String(),
  status: words,
  customer_reference: words,
  phone_numbers: maybe(Type.Array(Type.Object({ status: words }))),
});
export type Order = Static<typeof Order>;

const Emergency = Type.Object({
  emergency_enabled: flag,
  emergency_address_id: words,
  emergency_status: words,
});
export type Emergency = Static<typeof Emergency>;

const NumberRecord = Type.Object({
  ...Emergency.properties,
  id: Type.String(),
  phone_number: Type.String(),
  status: Type.String(),
  connection_id: words,
  source_type: words,
});
export type NumberRecord = Static<typeof NumberRecord>;

const Address = Type.Object({ id: Type.String(), customer_reference: words });

const Suggested = Type.Object({
  street_address: words,
  extended_address: words,
  locality: words,
  administrative_area: words,
  postal_code: words,
});
export type Suggested = Static<typeof Suggested>;

const Validation = Type.Object({
  result: Type.String(),
  errors: maybe(Type.Array(Fault)),
  suggested: maybe(Suggested),
});

const PortingNumber = Type.Object({ phone_number: Type.String(), porting_order_id: words });

const PortingOrder = Type.Object({
  id: Type.String(),
  status: Type.Object({ value: Type.String(), details: maybe(Type.Array(Fault)) }),
  customer_reference: words,
  support_key: words,
  activation_settings: maybe(Type.Object({ foc_datetime_actual: words })),
  phone_numbers: maybe(Type.Array(PortingNumber)),
  porting_phone_numbers_count: maybe(Type.Integer()),
});
export type PortingOrder = Static<typeof PortingOrder>;

export const shapes = {
  anything: matcher<unknown>(Type.Unknown()),
  faults: matcher<{ errors: Fault[] }>(Type.Object({ errors: Type.Array(Fault) })),
  connections: many(
    Type.Object({
      id: Type.String(),
      record_type: words,
      connection_name: words,
      active: flag,
      outbound_voice_profile_id: words,
    }),
  ),
  login: one(
    Type.Object({
      user_name: Type.String({ pattern: '^[\\w.+-]+$' }),
      password: Type.String({ pattern: '^[ -~]+$' }),
    }),
  ),
  availableNumbers: many(AvailableNumber),
  order: one(Order),
  orders: many(Order),
  numbers: many(NumberRecord),
  ownership: one(
    Type.Object({ found: maybe(Type.Array(Type.Object({ id: words, number_val_e164: words }))) }),
  ),
  verifiedNumber: one(Type.Object({ verified_at: words })),
  voiceSettings: one(Type.Object({ emergency: maybe(Emergency) })),
  address: one(Address),
  addresses: many(Address),
  validation: one(Validation),
  portability: many(Type.Object({ phone_number: Type.String(), portable: flag, not_portable_reason: words })),
  portingOrder: one(PortingOrder),
  portingOrders: many(PortingOrder),
  portingNumbers: many(PortingNumber),
  portingWindows: many(Type.Object({ started_at: Type.String({ format: 'date-time' }) })),
  document: one(Type.Object({ id: Type.String() })),
};
