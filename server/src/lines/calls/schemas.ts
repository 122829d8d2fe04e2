import { blockingActions, blockingCategories, lineLimits } from '@patchbay/shared-api/rules';
import { Type, type Static, type TInteger } from 'typebox';
import { digits, entity, id, nullable, object, oneOf, partial, text } from '../../core/schema';
import { Destination } from '../../destinations/schema';
import { Dialed } from '../../destinations/schema';

const Keys = {
  ...Dialed,
  description:
    "A phone number in any usual spelling, which is returned as +15125550142, or an extension's digits",
};

const forwarding = {
  always_enabled: Type.Boolean({ description: 'While on, the other rules are kept but do not apply' }),
  always: nullable(Keys),
  always_destination: nullable(Destination),
  busy_enabled: Type.Boolean(),
  busy: nullable(Keys),
  busy_destination: nullable(Destination),
  no_answer_enabled: Type.Boolean(),
  no_answer: nullable(Keys),
  no_answer_destination: nullable(Destination),
  offline_enabled: Type.Boolean(),
  offline: nullable(Keys),
  offline_destination: nullable(Destination),
};
export const CallForwarding = object({ ...entity, ...forwarding });
export const ForwardingChanges = partial(forwarding);
export type ForwardingChanges = Static<typeof ForwardingChanges>;

function ringTime(maximum: number): TInteger {
  return Type.Integer({ minimum: 0, maximum, multipleOf: lineLimits.ringStep, description: 'In seconds' });
}

const followMe = {
  enabled: Type.Boolean(),
  caller_id_mode: oneOf(['caller', 'line']),
  line_initial_ring: ringTime(lineLimits.initialRing),
  line_always_ring: Type.Boolean(),
  ignore_busy: Type.Boolean(),
  no_answer_destination: oneOf(['busy', 'voicemail', 'external']),
  no_answer_destination_extra: nullable(Keys),
  external_destination: nullable({ ...Destination, description: 'Where the ending `external` leads' }),
};
const ringing = {
  enabled: Type.Boolean(),
  delay: ringTime(lineLimits.followMeRing),
  timeout: ringTime(lineLimits.followMeRing),
  confirm: Type.Boolean(),
  order: Type.Integer({ minimum: 1, description: 'Renumbered from 1. Without it, the place in the list' }),
};
export const FollowMe = object({
  ...entity,
  ...followMe,
  destinations: Type.Array(object({ phone_number: Keys, destination: Destination, ...ringing })),
});
export const FollowMeChanges = partial({
  ...followMe,
  destinations: Type.Array(partial({ phone_number: Keys, destination: Destination, ...ringing }), {
    maxItems: lineLimits.followMeDestinations,
    description: 'The whole list. Each has a `phone_number`, or a `destination` that is a number or a line',
  }),
});
export type FollowMeChanges = Static<typeof FollowMeChanges>;

const rules = Type.Array(
  object({ code: digits(lineLimits.speedDialCode), number: text(lineLimits.speedDialNumber) }),
  { maxItems: lineLimits.speedDialRules },
);
export const SpeedDial = object({ ...entity, rules });
export const SpeedDialList = object({ rules });
export type SpeedDialList = Static<typeof SpeedDialList>;

const blocking = {
  enabled: Type.Boolean(),
  action: oneOf(blockingActions),
  category: oneOf(blockingCategories),
  description: nullable(text(lineLimits.blockingComment)),
};
export const BlockedNumber = object({
  ...entity,
  ...blocking,
  phone_number: Dialed,
  phone_line_id: id(),
  customer_id: id(),
});
export const NewBlockedNumber = object({ phone_number: Dialed, ...partial(blocking).properties });
export type NewBlockedNumber = Static<typeof NewBlockedNumber>;
export const BlockedNumberChanges = partial(NewBlockedNumber.properties);
export type BlockedNumberChanges = Static<typeof BlockedNumberChanges>;
export const BlockedNumberIds = object({
  phone_number_ids: Type.Array(id(), {
    minItems: 1,
    maxItems: 1000,
    uniqueItems: true,
    description: 'The ids of entries in the list of blocked numbers',
  }),
});
