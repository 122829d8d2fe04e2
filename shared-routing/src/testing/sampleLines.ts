import { defaultFeatures } from '@patchbay/shared-api/rules';
import type { Destination } from '../Destination';
import type {
  HeldNumber,
  RoutingCustomer,
  RoutingGroup,
  RoutingLine,
  RoutingMenu,
  RoutingSchedule,
  World,
} from '../directory';

const acme: RoutingCustomer = {
  id: 'acme',
  partner_id: 'reseller',
  status: 'enabled',
  timezone: 'America/Chicago',
  language: 'en',
  international: { countries: null, satellite: false, daily_minutes: 300 },
  number: null,
  music: null,
};

const newLine = {
  is_forwarding_locked: false,
  may_present_number: true,
  may_present_caller_id: true,
  premium_calling: false,
  extension: null,
  location: null,
  announce_recording: true,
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
  record_ondemand: false,
  ringback_region: 'US',
  sip_force_contact: true,
  sip_sticky_contact: true,
  sip_force_ping: true,
  sip_force_expires: false,
  sip_force_expires_value: null,
  sip_media_handling: 'default',
  incoming_fax_mode: 'none',
  incoming_fax_mode_machine_sf: false,
  incoming_fax_mode_machine_t38: true,
  incoming_fax_mode_machine_t38_reinvite: false,
  outgoing_fax_machine: true,
  outgoing_fax_machine_sf: false,
  outgoing_fax_machine_t38: true,
  outgoing_fax_machine_t38_reinvite: false,
  outgoing_fax_machine_disable_ecm: false,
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
  is_ringing?: boolean;
  called_911_at?: number;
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

/** A further number of the first line. */
export const virtualNumber = '+15125550198';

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
    signed_out_line_ids: [],
    max_wait: 300,
    announce_position: true,
    exit_key: null,
    ...changes,
  };
}

export const toNumber = (number: string): Destination => ({ type: 'number', number });

export const mainNumber = '+15125550100';

/** Open on Mondays from 8 to 17. */
export function sampleSchedule(changes: Partial<RoutingSchedule>): RoutingSchedule {
  const hangUp = { type: 'hang_up' } as const;
  return {
    ...{ id: 'schedule', customer: acme, code: 1, timezone: acme.timezone, closed_on: null },
    ...{ hours: [{ day: 'mon', from: '08:00', to: '17:00' }], holidays: [], us_holidays: [] },
    ...{ open: hangUp, closed: hangUp, holiday: null, ...changes },
  };
}

export function sampleMenu(changes: Partial<RoutingMenu>): RoutingMenu {
  return {
    ...{ id: 'menu', customer: acme, prompt: null, keys: {}, dial_extensions: false, timeout: 5, repeats: 1 },
    ...{ no_choice: { type: 'hang_up' }, wrong_choice: null, recording: null, ...changes },
  };
}

/** What the first customer has besides lines and a group. */
export interface SampleOffice {
  /** Where its main number leads. */
  main?: Destination;
  schedule?: RoutingSchedule;
  menu?: RoutingMenu;
  at?: string;
}

export function worldOf(lines: SampleLine[], group?: RoutingGroup, office: SampleOffice = {}): World {
  const { main, schedule, menu, at = '2027-01-04T10:00-06:00' } = office;
  const held = (
    number: string | null,
    destination: Destination | null,
    { id: customer_id, partner_id } = acme,
  ): HeldNumber[] =>
    number
      ? [
          {
            number,
            partner_id,
            customer_id,
            is_proven: true,
            takes_outside_calls: true,
            is_virtual: number === virtualNumber,
            destination,
          },
        ]
      : [];
  const toGroup = group && ({ type: 'ring_group', id: group.id, extension: group.extension } as const);
  const numbers = [
    ...lines.slice(0, 1).flatMap(({ id, customer }) => held(virtualNumber, { type: 'line', id }, customer)),
    ...lines.flatMap(({ id, number, customer }) => held(number, { type: 'line', id }, customer)),
    ...held(spareNumber, null),
    ...(main ? held(mainNumber, main) : []),
    ...(toGroup ? held(groupNumber, toGroup) : []),
  ];
  const line = (wanted: string) => lines.find(({ id }) => id === wanted);
  return {
    at: Date.parse(at),
    directory: {
      account: (username) => ({ username, line_id: username, is_enabled: true }),
      holders: (wanted) => numbers.filter(({ number }) => number === wanted),
      extension(customerId, keys) {
        const found = lines.find(
          ({ customer, extension }) => customer.id === customerId && extension?.extension === keys,
        );
        if (found) return { type: 'line', id: found.id, extension: keys };
        return keys === group?.extension && customerId === acme.id ? toGroup : undefined;
      },
      customer: (wanted) => [...lines.map(({ customer }) => customer), acme].find(({ id }) => id === wanted),
      line,
      group: (id) => (id === group?.id ? group : undefined),
      bridge: () => undefined,
      schedule: (id) => (id === schedule?.id ? schedule : undefined),
      menu: (id) => (id === menu?.id ? menu : undefined),
      office(customerId) {
        const idOf = (own?: { id: string }) => (own && customerId === acme.id ? [own.id] : []);
        return {
          queue_ids: idOf(group),
          schedule_ids: idOf(schedule),
          menu_ids: idOf(menu),
          shared_mailboxes: [],
        };
      },
    },
    live: {
      calls: (id) => line(id)?.calls_in_progress ?? 0,
      forwards: (id) => line(id)?.forwards_in_progress ?? 0,
      ringing: (wanted) =>
        lines.filter(({ customer, is_ringing }) => is_ringing && customer.id === wanted).map(({ id }) => id),
      emergencyCall(number) {
        const caller = lines.find((each) => each.called_911_at && each.emergency_number === number);
        return caller && { line_id: caller.id, at: caller.called_911_at ?? 0 };
      },
      internationalSeconds: ({ id }) =>
        lines.find(({ customer }) => customer.id === id)?.international_seconds ?? 0,
    },
  };
}
