import { dialReasons, notedFeatures, noteReasons, refusals } from '@patchbay/shared-routing';
import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf } from '../../core/schema';
import { Destination } from '../destinations';

const seconds = Type.Integer({ minimum: 0 });

const CallerId = object({
  number: Type.String({ description: 'Such as +15125550142, or `anonymous`' }),
  name: Type.String(),
});

const ringing = {
  delay_s: Type.Optional(seconds),
  timeout_s: Type.Optional(seconds),
  confirm: Type.Optional(Type.Boolean({ description: 'Whoever answers must press 1' })),
};
const Target = Type.Union([
  object({ line: Type.String({ description: 'A SIP username' }), ...ringing }),
  object({ number: Type.String({ description: 'Reached through the carrier' }), ...ringing }),
]);

const payer = {
  customer_id: id(),
  line_id: nullable({ ...id(), description: "Null where it is the customer's own, as a ring group's is" }),
};

const CarrierLeg = object(
  {
    partner_id: { ...id(), description: 'Whose trunk to use' },
    ...payer,
    caller_id: CallerId,
    is_withheld: Type.Boolean({ description: 'Send the caller id with `Privacy: id`' }),
    diversion: Type.Optional(Type.String({ description: 'The number for a Diversion header' })),
  },
  { description: "Who pays for the step's numbers, and what the carrier is told" },
);

/** What every step says of where it comes from. */
const origin = {
  line_id: nullable(id()),
  forwards: Type.Optional(
    Type.Array(object({ ...payer, to: Type.String(), destination: Destination, always: Type.Boolean() }), {
      description: 'The forwardings that lead straight to this step, in order',
    }),
  ),
};

const next = Type.Optional(Type.Integer());

const Dial = object({
  type: Type.Literal('dial'),
  reason: oneOf(dialReasons),
  ...origin,
  group_id: Type.Optional(id()),
  member_line_ids: Type.Optional(Type.Array(id(), { description: "The group's lines that this step rings" })),
  timeout_s: seconds,
  caller_id: CallerId,
  targets: Type.Array(Target, { description: 'They ring together' }),
  carrier: Type.Optional(CarrierLeg),
  stop_on_busy: Type.Optional(Type.Boolean({ description: 'One busy target ends the whole step as busy' })),
  on: object(
    { busy: next, no_answer: next, offline: next, failed: next, fax: next },
    { description: 'The index of a later step. An outcome that is left out ends the call' },
  ),
});

const Voicemail = object({
  type: Type.Literal('voicemail'),
  reason: oneOf(['unanswered', 'blocked', 'do_not_disturb']),
  ...origin,
  greeting: Type.Optional(Type.String({ description: "A media id. Without it, the switch's own greeting" })),
  skip_greeting: Type.Boolean(),
  skip_instructions: Type.Boolean(),
  min_s: seconds,
  max_s: seconds,
});

const Reject = object({
  type: Type.Literal('reject'),
  reason: oneOf(refusals),
  ...origin,
  code: Type.Integer({ description: 'A SIP status' }),
});

const Step = Type.Union([
  Dial,
  Voicemail,
  Reject,
  object({
    type: Type.Literal('conference'),
    reason: oneOf(['bridge']),
    ...origin,
    bridge_id: id(),
    needs_pin: Type.Boolean({ description: 'Ask for one. Some callers may answer with none' }),
  }),
  object({ type: Type.Literal('hold'), reason: oneOf(['blocked']), ...origin, max_s: seconds }),
  object({ type: Type.Literal('fax'), reason: oneOf(['intercept']), ...origin }),
  object({ type: Type.Literal('mailbox'), reason: oneOf(['dialed']), ...origin, skip_pin: Type.Boolean() }),
  object({
    type: Type.Literal('forwarding'),
    reason: oneOf(['dialed']),
    ...origin,
    to: nullable(
      Type.String({ description: 'Where to forward every call from now on. Null turns that off' }),
    ),
    destination: Type.Optional(Destination),
  }),
]);

const Note = object({
  reason: oneOf(noteReasons),
  line_id: id(),
  number: Type.Optional(Type.String({ description: 'The destination that is passed over' })),
  feature: Type.Optional(oneOf(notedFeatures)),
});

export const Plan = object({
  record: Type.Boolean(),
  steps: Type.Array(Step),
  notes: Type.Array(Note, { description: 'Why a setting that is on plays no part in this call' }),
});

export const CallPlan = object({
  ...Plan.properties,
  lines: Type.Array(
    object({
      id: id(),
      number: Type.String(),
      extension: Type.Optional(Type.String()),
      name: Type.Optional(Type.String()),
    }),
    {
      description: 'The lines that steps and notes name',
    },
  ),
  extensions: Type.Array(object({ id: id(), extension: Type.String(), name: Type.String() }), {
    description: 'The ring groups and bridges that steps name',
  }),
});
export type CallPlan = Static<typeof CallPlan>;
