import { Type, type Static } from 'typebox';
import { callEvents, event, optionalText, switchId } from '../calls/events';
import { Problem } from '../core/http/Problem';
import { bodyReader } from '../core/http/validation';
import { id, nullable, object } from '../core/schema';
import { Destination } from '../destinations/schema';
import { OfficeChange } from '../lines/routing/schemas';
import { shortened } from './shortened';

const media_id = switchId('As it was uploaded');

const message = {
  line_id: id(),
  from: optionalText("The caller's number"),
  from_name: optionalText("The caller's name"),
  media_id,
};

const call_id = switchId('The call that it is about');

export const SwitchEvent = Type.Union([
  event('switch.started', {}),
  ...callEvents,
  event('call.recorded', {
    call_id,
    media_id,
    line_id: Type.Optional({ ...id(), description: "Given if the recording is this line's alone" }),
  }),
  event('prompt.recorded', { line_id: id(), menu_id: id(), code: Type.String(), media_id }),
  event('office.changed', { line_id: id(), change: OfficeChange }),
  event('conference.joined', { call_id, bridge_id: id() }),
  event('conference.recorded', { bridge_id: id(), media_id }),
  event('voicemail.received', message),
  event('fax.received', message),
  event('fax.result', {
    fax_id: id(),
    delivered: Type.Boolean(),
    reason: optionalText('Why it was not delivered'),
    pages: Type.Optional(nullable(Type.Integer({ minimum: 0, maximum: 10_000 }))),
  }),
  event('forwarding.changed', {
    line_id: id(),
    destination: nullable({
      ...Destination,
      description: 'Where every call is forwarded now. Null if that is off',
    }),
  }),
  event('international.capped', {
    customer_id: id(),
    minutes: Type.Integer({ minimum: 0, description: 'The cap' }),
  }),
]);
export type SwitchEvent = Static<typeof SwitchEvent>;
export type EventOf<Name extends SwitchEvent['type']> = Extract<SwitchEvent, { type: Name }>;

export const Receipt = object({
  accepted: Type.Integer(),
  repeated: Type.Integer({ description: 'How many had been seen before' }),
  unusable: Type.Array(object({ id: nullable(Type.String()), reason: Type.String() })),
});
export type Receipt = Static<typeof Receipt>;

const readers = new Map<unknown, (body: unknown) => SwitchEvent>(
  SwitchEvent.anyOf.map((schema) => [Object(schema.properties.type).enum[0], bodyReader(schema)]),
);

const earliest = Date.parse('2000-01-01');
const clockSlackMs = 24 * 3_600_000;

/** Checks one event. What is wrong with it comes back as a value, so that the rest of its batch goes on. */
export function readEvent(sent: unknown): SwitchEvent | Receipt['unusable'][number] {
  // A caller chooses its own name, and an odd one must not cost the call its record.
  const tidied = Object.fromEntries(
    Object.entries(Object(sent)).map(([key, value]) => [
      key,
      typeof value === 'string' ? shortened(value) : value,
    ]),
  );
  const refuse = (reason: string) => ({ id: typeof tidied.id === 'string' ? tidied.id : null, reason });

  const read = readers.get(tidied.type);
  if (!read) return refuse(`type: Must be one of: ${[...readers.keys()].join(', ')}.`);
  try {
    const checked = read(tidied);
    const time = Date.parse(checked.at);
    if (!(time > earliest && time < Date.now() + clockSlackMs))
      return refuse("at: Check the switch's clock.");
    return { ...checked, at: new Date(time).toISOString() };
  } catch (error) {
    if (error instanceof Problem) return refuse(error.message);
    throw error;
  }
}
