import { defaultFeatures } from '@patchbay/shared-api/rules';
import type { Destination } from '../Destination';
import type { HeldNumber, RoutingCustomer, RoutingGroup, RoutingLine, World } from '../directory';

const acme: RoutingCustomer = {
  id: 'acme',
  partner_id: 'reseller',
  status: 'enabled',
  timezone: 'America/Chicago',
  international: { countries: null, satellite: false, daily_minutes: 300 },
  number: null,
};

const newLine = {
  is_forwarding_locked: false,
  may_present_number: true,
  may_present_caller_id: true,
  premium_calling: false,
  extension: null,
  cnam: null,
  mode: 'voice_fax',
  status: 'enabled',
  call_paths: 1,
  outbound_caller_id_mode: 'primary_number',
  outbound_caller_id: null,
  do_not_disturb: false,
  block_anonymous: false,
  call_screen: false,
  enhanced_caller_id: true,
  record_inbound: false,
  record_outbound: false,
  international_calling: false,
  default_area_code: null,
  sip_media_handling: 'default',
  incoming_fax_mode: 'none',
  speed_dial: [],
  blocked: [],
  features: defaultFeatures,
  forwarding: {
    always_enabled: false,
    always: null,
    busy_enabled: false,
    busy: null,
    no_answer_enabled: false,
    no_answer: null,
    offline_enabled: false,
    offline: null,
  },
  follow_me: {
    enabled: false,
    caller_id_mode: 'caller',
    line_initial_ring: 15,
    line_always_ring: false,
    ignore_busy: false,
    ending: { type: 'hang_up' },
    destinations: [],
  },
  voicemail: {
    status: 'enabled',
    pickup_timeout: 25,
    min_duration: 2,
    skip_greeting: false,
    skip_instructions: false,
    skip_checkpin: false,
    greeting_file_id: null,
  },
} satisfies Partial<RoutingLine>;

/** What a test says is going on at a line. */
interface Activity {
  calls_in_progress?: number;
  forwards_in_progress?: number;
  international_seconds?: number;
}
type SampleLine = RoutingLine & Activity;

type Group = 'customer' | 'features' | 'forwarding' | 'follow_me' | 'voicemail';
export type Changes = Partial<Omit<SampleLine, Group>> & { [Name in Group]?: Partial<RoutingLine[Name]> };

/** A line as it is when new, but for the changes. Its one phone has the line's id as its username. */
export function sampleLine(id: string, number: string, changes: Changes = {}): SampleLine {
  return {
    ...newLine,
    id,
    number,
    emergency_number: number,
    accounts: [id],
    ...changes,
    customer: { ...acme, ...changes.customer },
    features: { ...newLine.features, ...changes.features },
    forwarding: { ...newLine.forwarding, ...changes.forwarding },
    follow_me: { ...newLine.follow_me, ...changes.follow_me },
    voicemail: { ...newLine.voicemail, ...changes.voicemail },
  };
}

/** Hosted, but on no line. */
export const spareNumber = '+15125550199';

export const groupNumber = '+15125550160';

export function sampleGroup(changes: Partial<RoutingGroup>): RoutingGroup {
  return {
    id: 'group',
    customer: acme,
    extension: '600',
    name: 'Sales',
    enabled: true,
    strategy: 'all',
    timeout: 20,
    member_line_ids: [],
    fallback: { type: 'hang_up' },
    ...changes,
  };
}

export const toNumber = (number: string): Destination => ({ type: 'number', number });

export function worldOf(lines: SampleLine[], group?: RoutingGroup): World {
  const held = (
    number: string | null,
    destination: Destination | null,
    { partner_id } = acme,
  ): HeldNumber[] =>
    number ? [{ number, partner_id, is_proven: true, takes_outside_calls: true, destination }] : [];
  const toGroup = group && ({ type: 'ring_group', id: group.id, extension: group.extension } as const);
  const numbers = [
    ...lines.flatMap(({ id, number, customer }) => held(number, { type: 'line', id }, customer)),
    ...held(spareNumber, null),
    ...(toGroup ? held(groupNumber, toGroup) : []),
  ];
  const line = (wanted: string) => lines.find(({ id }) => id === wanted);
  return {
    directory: {
      account: (username) => ({ username, line_id: username, is_enabled: true }),
      holders: (wanted) => numbers.filter(({ number }) => number === wanted),
      extension(customerId, keys) {
        const found = lines.find(
          ({ customer, extension }) => customer.id === customerId && extension?.extension === keys,
        );
        if (found) return { type: 'line', id: found.id, extension: keys };
        return keys === group?.extension ? toGroup : undefined;
      },
      line,
      group: (id) => (id === group?.id ? group : undefined),
      bridge: () => undefined,
    },
    live: {
      calls: (id) => line(id)?.calls_in_progress ?? 0,
      forwards: (id) => line(id)?.forwards_in_progress ?? 0,
      internationalSeconds: ({ id }) =>
        lines.find(({ customer }) => customer.id === id)?.international_seconds ?? 0,
    },
  };
}
