import { callResults } from '@patchbay/shared-api/rules';
import { legReasons } from '@patchbay/shared-routing';
import {
  Type,
  type Static,
  type TObject,
  type TOptional,
  type TProperties,
  type TString,
  type TUnsafe,
} from 'typebox';
import { id, nullable, oneOf, timestamp } from '../core/schema';
import { Destination } from '../destinations/schema';

export const switchId = (description: string): TString =>
  Type.String({ minLength: 1, maxLength: 128, description });

export const optionalText = (description: string): TOptional<TUnsafe<string | null>> =>
  Type.Optional(nullable(Type.String({ description })));

/** Unlike other bodies, an event may have unknown fields, so that the agent can be newer than the API. */
export function event<const Name extends string, Fields extends TProperties>(
  type: Name,
  fields: Fields,
): TObject<{ id: TString; type: TUnsafe<Name>; at: TString } & Fields> {
  return Type.Object({
    id: switchId('Unique for good. An event whose id has been seen is ignored'),
    type: oneOf([type]),
    at: timestamp(),
    ...fields,
  });
}

const call_id = switchId('Unique for good, and the same in every event of one call');
const leg_id = switchId('Unique within its call');

const percent = (description: string) => Type.Number({ minimum: 0, maximum: 100, description });
const milliseconds = Type.Integer({ minimum: 0, maximum: 60_000 });

export const callEvents = [
  event('call.started', {
    call_id,
    endpoint: Type.String({ description: 'The username that placed the call, or `trunk`' }),
    from: optionalText('The caller id that the called party is shown. Null or `anonymous` if withheld'),
    from_name: optionalText("The caller's name"),
    to: Type.String({ description: 'The number that is called, in full, or a short code' }),
    dialed: optionalText('What was dialed, where that differs: a speed dial, or seven digits'),
    trunk_of: Type.Optional({
      ...id(),
      description: 'The partner whose own trunk it came by, if that is known',
    }),
    is_fax: Type.Optional(
      Type.Boolean({ description: 'Without it, only a result such as `fax_sent` says so' }),
    ),
  }),
  event('call.answered', { call_id, codec: optionalText('Such as PCMU') }),
  event('call.result', {
    call_id,
    result: oneOf(callResults),
    forwarded_to: optionalText('The number that the called line passed the call on to'),
    codec: optionalText('If it was not known at the answer'),
  }),
  event('call.ended', {
    call_id,
    cause: optionalText('Such as NORMAL_CLEARING'),
    sip_code: Type.Optional(nullable(Type.Integer({ minimum: 100, maximum: 699 }))),
  }),
  event('call.leg_started', {
    call_id,
    leg_id,
    reason: oneOf(legReasons),
    customer_id: { ...id(), description: 'Whose phone or setting made it' },
    line_id: Type.Optional(
      nullable({ ...id(), description: 'The line that dialed or passed the call on, if one did' }),
    ),
    destination: Destination,
    through_carrier: Type.Optional(Type.Boolean()),
    detail: optionalText('Which way out of a schedule or a menu it is, or which slot the call is parked in'),
  }),
  event('call.leg_answered', { call_id, leg_id }),
  event('call.leg_ended', {
    call_id,
    leg_id,
    detail: optionalText('Why the caller left a queue, unless they hung up'),
  }),
  event('call.measured', {
    call_id,
    leg_id: Type.Optional(switchId("The leg whose audio was measured. Without it, the caller's")),
    lost_in_percent: percent('Of the packets that were sent to the switch'),
    lost_out_percent: percent('Of those that the switch sent'),
    jitter_ms: milliseconds,
    round_trip_ms: nullable(milliseconds),
  }),
] as const;

export type CallEvent = Static<(typeof callEvents)[number]>;
