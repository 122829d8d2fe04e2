import { ringbackRegions } from '@patchbay/shared-api/rules';
import { dialReasons, exitTypes, notedFeatures, noteReasons, refusals } from '@patchbay/shared-routing';
import { Type, type Static } from 'typebox';
import { id, nullable, object, oneOf } from '../../core/schema';
import { Destination } from '../../destinations/schema';

const seconds = Type.Integer({ minimum: 0 });

const CallerId = object({
  number: Type.String({ description: 'Such as +15125550142, or `anonymous`' }),
  name: Type.String(),
});

const ringing = {
  delay_s: Type.Optional(seconds),
  timeout_s: Type.Optional(seconds),
  confirm: Type.Optional(Type.Boolean({ description: 'Whoever answers must press 1' })),
  distinctive_ring: Type.Optional(
    Type.Boolean({ description: 'The call is to a virtual number, so the phone rings differently' }),
  ),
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

const Exit = object({
  type: oneOf(exitTypes),
  id: id(),
  customer_id: id(),
  way: Type.String({
    description:
      '`open`, `closed` or `holiday`; the keys pressed, `no_choice` or `wrong_choice`; or `fallback`',
  }),
  destination: Destination,
});

export const OfficeChange = Type.Union([
  object({
    type: Type.Literal('schedule'),
    schedule_id: id(),
    closed_on: nullable(Type.String({ format: 'date' })),
  }),
  object({ type: Type.Literal('queues'), queue_ids: Type.Array(id()), is_signed_in: Type.Boolean() }),
]);

/** What every step says of where it comes from. */
const origin = {
  line_id: nullable(id()),
  forwards: Type.Optional(
    Type.Array(object({ ...payer, to: Type.String(), destination: Destination, always: Type.Boolean() }), {
      description: 'The forwardings that lead straight to this step, in order',
    }),
  ),
  exits: Type.Optional(
    Type.Array(Exit, {
      description: 'The ways out of schedules, menus and groups that lead straight to it, in order',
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
  asks_name: Type.Optional(
    Type.Boolean({ description: "Record the caller's name first, and play it to whoever must confirm" }),
  ),
  ringback: Type.Optional(
    oneOf(ringbackRegions, { description: 'Whose ringing tone to play to the caller' }),
  ),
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
  is_full: Type.Optional(Type.Boolean({ description: 'The caller is told so, and no message is taken' })),
  min_s: seconds,
  max_s: seconds,
});

const Reject = object({
  type: Type.Literal('reject'),
  reason: oneOf(refusals),
  ...origin,
  code: Type.Integer({ description: 'A SIP status' }),
});

const dialed = { reason: oneOf(['dialed']), ...origin };

/** After a menu, a queue or parking, a call is planned anew. */
const officeSteps = [
  object({
    type: Type.Literal('menu'),
    reason: oneOf(['menu']),
    ...origin,
    menu_id: id(),
    prompt: Type.Optional(Type.String({ description: "A media id. Without it, the switch's own" })),
    keys: Type.Array(Type.String()),
    dial_extensions: Type.Boolean(),
    timeout_s: seconds,
    repeats: Type.Integer(),
  }),
  object({
    type: Type.Literal('queue'),
    reason: oneOf(['queue']),
    ...origin,
    group_id: id(),
    member_line_ids: Type.Array(id(), { description: 'Those who are signed in and take calls' }),
    max_s: seconds,
    announce_position: Type.Boolean(),
    exit_key: Type.Optional(Type.String()),
  }),
  object({
    type: Type.Literal('park'),
    ...dialed,
    customer_id: id(),
    slots: Type.Array(Type.Integer()),
    max_s: seconds,
  }),
  object({ type: Type.Literal('echo'), ...dialed, max_s: seconds }),
  object({ type: Type.Literal('unpark'), ...dialed, customer_id: id(), slot: Type.Integer() }),
  object({ type: Type.Literal('pickup'), ...dialed, accounts: Type.Array(Type.String()) }),
  object({ type: Type.Literal('change'), ...dialed, change: OfficeChange }),
  object({
    type: Type.Literal('record_prompt'),
    ...dialed,
    menu_id: id(),
    code: Type.String(),
    max_s: seconds,
  }),
] as const;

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
  object({
    type: Type.Literal('fax'),
    reason: oneOf(['intercept', 'store_and_forward'], {
      description: "One that is stored is then passed on, and goes to the line's inbox only if that fails",
    }),
    ...origin,
    to: Type.Optional(
      Type.String({ description: "The number to pass it on to. Without it, the line's own machine" }),
    ),
  }),
  object({
    type: Type.Literal('mailbox'),
    ...dialed,
    skip_pin: Type.Boolean(),
    shared_line_ids: Type.Optional(
      Type.Array(id(), { description: 'The shared mailboxes that are heard after it' }),
    ),
  }),
  ...officeSteps,
  object({
    type: Type.Literal('forwarding'),
    ...dialed,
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
  recording: Type.Optional(
    object({
      is_announced: Type.Boolean(),
      line_id: Type.Optional({
        ...id(),
        description: 'Whose it is alone, unless the call was to that line from the start',
      }),
    }),
  ),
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
