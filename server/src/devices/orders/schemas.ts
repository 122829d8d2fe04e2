import { deviceOrderStatuses, orderLimits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, oneOf, text, timestamp } from '../../core/schema';

const item = { model_id: id(), quantity: Type.Integer({ minimum: 1, maximum: orderLimits.quantity }) };
const shipping_address = text(orderLimits.address);

export const DeviceOrder = object({
  ...entity,
  reference: Type.String({ description: 'What to quote to the supplier' }),
  status: oneOf(deviceOrderStatuses),
  items: Type.Array(object({ ...item, model: Type.String() })),
  shipping_address,
  mailed_to: nullable(Type.String({ description: 'The sales contact when it was placed' })),
  macs: Type.Array(Type.String(), { description: 'Those that were received' }),
  closed_at: nullable(timestamp()),
});
export type DeviceOrder = Static<typeof DeviceOrder>;

export const NewDeviceOrder = object({
  items: Type.Array(object(item), { minItems: 1, maxItems: orderLimits.models }),
  shipping_address,
});
export type NewDeviceOrder = Static<typeof NewDeviceOrder>;

export const DeviceOrderOutcome = object({
  status: oneOf(['received', 'cancelled']),
  macs: Type.Optional(
    Type.Array(Type.Array(Type.String({ maxLength: 40 }), { maxItems: orderLimits.quantity }), {
      maxItems: orderLimits.models,
      description: "For `received`: a list for each of the order's items, with a MAC for each device",
    }),
  ),
});
export type DeviceOrderOutcome = Static<typeof DeviceOrderOutcome>;
