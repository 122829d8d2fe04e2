import { filingStatuses, limits, orderLimits, portStatuses } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { calendarDate } from '../../core/calendarDate';
import { matcher } from '../../core/http/validation';
import { entity, id, nullable, object, oneOf, partial, text, timestamp } from '../../core/schema';
import { PostalAddress } from '../../customers/addresses/schemas';
import { Spelling } from '../schemas';

const direction = oneOf(['in', 'out']);
const required = { carrier: text(limits.name), requested_date: calendarDate() };
const account = {
  customer_id: nullable(id()),
  account_number: nullable(text(limits.name)),
  service_address: nullable(text(orderLimits.address)),
};
const account_pin = nullable(text(orderLimits.pin));

const holder = {
  account_holder: text(limits.name),
  authorized_person: text(limits.name),
  billing_number: { ...Spelling, description: "The account's main number at the present carrier" },
  remaining_number: nullable({
    ...Spelling,
    description:
      'If other numbers stay on that account, its main number afterwards. Null ports the whole account',
  }),
  address: PostalAddress,
};

const FilingDetails = object(holder, { description: 'The account, exactly as the present carrier has it' });
export type FilingDetails = Static<typeof FilingDetails>;
export const isFilingDetails = matcher<FilingDetails>(FilingDetails);

export const Filing = object({
  ...holder,
  ...partial({ account_number: text(limits.name), account_pin, requested_date: calendarDate() }).properties,
});
export type Filing = Static<typeof Filing>;

const numbers = Type.Array(Spelling, { minItems: 1, maxItems: orderLimits.numbers });

export const PortabilityCheck = object({ numbers });

const Portability = object({
  number: Type.String({ description: 'E.164 digits without the plus' }),
  portable: Type.Boolean(),
  reason: nullable(Type.String()),
});
export type Portability = Static<typeof Portability>;

export const PortabilityResults = object({ data: Type.Array(Portability), simulated: Type.Boolean() });

export const PortOrder = object({
  ...entity,
  ...required,
  ...account,
  direction,
  status: oneOf(portStatuses),
  is_open: Type.Boolean({ description: 'Neither completed nor cancelled' }),
  numbers: Type.Array(Type.String({ description: 'E.164 digits without the plus' })),
  customer_name: nullable(Type.String()),
  has_pin: Type.Boolean(),
  confirmed_date: nullable(calendarDate()),
  rejection_reason: nullable(Type.String()),
  closed_at: nullable(timestamp()),
  filing_status: nullable(
    oneOf(filingStatuses, {
      description: 'Null if it is only tracked. `sending` and `cancelling` have yet to reach the carrier',
    }),
  ),
  filing_error: nullable(Type.String({ description: 'Why the last request to the carrier came to nothing' })),
  filing_details: nullable(FilingDetails),
  carrier_reference: nullable(Type.String({ description: "What the carrier's support knows the order by" })),
  has_authorization: Type.Boolean(),
  has_bill: Type.Boolean(),
});

export const NewPortOrder = object(
  {
    ...required,
    ...partial({ ...account, account_pin }).properties,
    direction,
    numbers,
  },
  { description: 'A port in needs `account_number` and `service_address`, and only it takes a customer.' },
);
export type NewPortOrder = Static<typeof NewPortOrder>;

export const PortOrderChanges = partial({
  ...required,
  ...account,
  account_pin,
  status: oneOf(portStatuses, {
    description: '`confirmed` needs `confirmed_date`, and `rejected` needs `rejection_reason`',
  }),
  confirmed_date: calendarDate(),
  rejection_reason: text(orderLimits.reason),
});
export type PortOrderChanges = Static<typeof PortOrderChanges>;
