import { limits, orderLimits, portStatuses } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { calendarDate } from '../../core/calendarDate';
import { entity, id, nullable, object, oneOf, partial, text, timestamp } from '../../core/schema';
import { Spelling } from '../schemas';

const direction = oneOf(['in', 'out']);
const required = { carrier: text(limits.name), requested_date: calendarDate() };
const account = {
  customer_id: nullable(id()),
  account_number: nullable(text(limits.name)),
  service_address: nullable(text(orderLimits.address)),
};
const account_pin = nullable(text(orderLimits.pin));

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
});

export const NewPortOrder = object(
  {
    ...required,
    ...partial({ ...account, account_pin }).properties,
    direction,
    numbers: Type.Array(Spelling, { minItems: 1, maxItems: orderLimits.numbers }),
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
