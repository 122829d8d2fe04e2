import {
  extensionLimits,
  limits,
  maxCallPaths,
  menuKeys,
  officeLimits,
  ringFallbacks,
  ringStrategies,
} from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { digits, entity, id, nullable, object, oneOf, partial, text } from '../core/schema';
import { Destination } from '../destinations/schema';

const flag = (description: string) => Type.Boolean({ description });

const naming = {
  extension: Type.String({
    maxLength: 20,
    description: '2 to 6 digits, unique among all that the customer has',
  }),
  display_name: text(limits.name),
};
const listing = { omit: flag('Left out of the directory'), desc: nullable(text(extensionLimits.desc)) };
const stored = {
  ...entity,
  customer_id: id(),
  customer_name: Type.String(),
  ...naming,
  ...listing,
  dials_emergency: flag('A phone may take it for an emergency code, so it needs other digits'),
};

const number_ids = Type.Array(id(), {
  maxItems: 100,
  uniqueItems: true,
  description: "The numbers that lead here. Each is the customer's, and no line's primary number",
});
const numbers = Type.Array(object({ id: id(), number: Type.String() }));

const line = { phone_line_id: nullable(id()) };

export const Extension = object({
  ...stored,
  ...line,
  kind: oneOf(['line', 'ring_group', 'bridge']),
  number: nullable(Type.String({ description: "The line's primary number" })),
  state: nullable(oneOf(['registered', 'live_call', 'offline'], { description: 'Null without a line' })),
  is_registered: Type.Boolean(),
});
export const NewExtension = object({ ...naming, ...partial({ ...listing, ...line }).properties });
export type NewExtension = Static<typeof NewExtension>;
export const ExtensionChanges = partial({ ...naming, ...listing, ...line });
export type ExtensionChanges = Static<typeof ExtensionChanges>;

const strategy = oneOf(ringStrategies);
const timeout = Type.Integer({
  minimum: extensionLimits.minRing,
  maximum: extensionLimits.maxRing,
  description:
    'Seconds: of the one ring, of each member in order, or of each try for the first caller in a queue',
});
const ringing = {
  enabled: Type.Boolean(),
  strategy,
  timeout,
  member_ids: Type.Array(id(), {
    maxItems: extensionLimits.members,
    uniqueItems: true,
    description: 'Line extensions, in order',
  }),
  fallback: oneOf(ringFallbacks),
  fallback_extension_id: nullable(id()),
  fallback_destination: {
    ...Destination,
    description: 'The same as those two, and the only way to give a number, a schedule or a menu',
  },
  max_wait: Type.Integer({
    minimum: officeLimits.minQueueWait,
    maximum: officeLimits.maxQueueWait,
    description: 'Seconds after which a caller in a queue goes to the fallback',
  }),
  announce_position: flag('Callers in a queue are told their place'),
  exit_key: nullable(oneOf(menuKeys, { description: 'Takes a caller in a queue to the fallback' })),
};

export const RingGroup = object({
  ...stored,
  ...ringing,
  member_names: Type.Array(Type.String()),
  lineless_member_names: Type.Array(Type.String(), {
    description: 'Members that have no line, and so never ring',
  }),
  fallback_fault: nullable(
    oneOf(['no_line', 'line_disabled', 'no_voicemail'], {
      description: 'Why the fallback does not take calls now',
    }),
  ),
  numbers,
});
export const NewRingGroup = object({
  ...naming,
  ...partial({ ...listing, ...ringing, number_ids }).properties,
});
export type NewRingGroup = Static<typeof NewRingGroup>;
export const RingGroupChanges = partial({ ...naming, ...listing, ...ringing, number_ids });
export type RingGroupChanges = Static<typeof RingGroupChanges>;

const pin = (whose: string) =>
  nullable({ ...digits(extensionLimits.pin), description: `${whose}. Null for a read-only user` });
const meeting = {
  status: oneOf(['enabled', 'disabled']),
  pin1: pin("The participants' PIN"),
  pin2: pin("The hosts' PIN"),
  announce: flag('Announces new participants'),
  waiting_room: flag('Participants wait until a host has joined'),
  bypass_pin_internally: flag("The customer's own lines need no PIN"),
  enter_muted: flag('Participants enter muted'),
  end_when_host_leaves: flag('Ends the conference when its last host leaves'),
  record: Type.Boolean(),
};

export const Bridge = object({
  ...stored,
  ...meeting,
  state: oneOf(['available', 'in_use', 'disabled']),
  participants: Type.Integer(),
  numbers,
});
const bridgeNaming = { ...naming, display_name: text(extensionLimits.bridgeName) };
export const NewBridge = object({
  ...bridgeNaming,
  ...partial({ ...listing, ...meeting, number_ids }).properties,
});
export type NewBridge = Static<typeof NewBridge>;
export const BridgeChanges = partial({ ...bridgeNaming, ...listing, ...meeting, number_ids });
export type BridgeChanges = Static<typeof BridgeChanges>;

export const BridgeRecording = object({
  ...entity,
  bridge_id: id(),
  duration: Type.Integer({ description: 'In seconds' }),
});

export const Trunk = object({
  ...entity,
  customer_id: id(),
  name: nullable(Type.String({ description: "Its extension's name, or else its primary number's" })),
  number: nullable(Type.String()),
  status: oneOf(['enabled', 'disabled']),
  call_paths: Type.Integer(),
  authentication: oneOf(['credentials', 'device', 'none'], {
    description: 'By SIP credentials of its own, by those of a port, or not yet at all',
  }),
  is_registered: Type.Boolean(),
  minutes_24h: Type.Integer(),
});

export const Usage = object({
  ...entity,
  customer_id: id(),
  kind: oneOf(['line', 'ring_group', 'bridge', 'trunk']),
  name: nullable(Type.String()),
  number: nullable(Type.String({ description: "The extension, or a trunk's primary number" })),
  calls: Type.Integer(),
  answered: Type.Integer(),
  unanswered: Type.Integer({ description: 'Voicemail included' }),
  minutes: Type.Integer(),
});

export const Defaults = object({
  ring_strategy: strategy,
  ring_timeout: timeout,
  trunk_call_paths: Type.Integer({ minimum: 1, maximum: maxCallPaths }),
});
export type Defaults = Static<typeof Defaults>;

const total = Type.Integer();
export const ExtensionStats = object({
  total_lines: total,
  total_registered: total,
  total_live_call: total,
  total_ring_groups: total,
  total_enabled_ring_groups: total,
  total_queues: total,
  total_bridges: total,
  total_bridges_in_use: total,
  total_participants: total,
  total_trunks: total,
  total_registered_trunks: total,
});
export type ExtensionStats = Static<typeof ExtensionStats>;
