import { defaultFeatures } from '@patchbay/shared-api/rules';
import { extensionAddress, type Directory, type RoutingGroup, type RoutingLine } from '../directory';

const newLine = {
  partner_id: 'reseller',
  customer_id: 'acme',
  may_present_number: true,
  may_present_caller_id: true,
  premium_calling: false,
  extension: null,
  cnam: null,
  mode: 'voice_fax',
  status: 'enabled',
  customer_status: 'enabled',
  call_paths: 1,
  calls_in_progress: 0,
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
    no_answer_destination: 'busy',
    no_answer_destination_extra: null,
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

type Group = 'features' | 'forwarding' | 'follow_me' | 'voicemail';
export type Changes = Partial<Omit<RoutingLine, Group>> & { [Name in Group]?: Partial<RoutingLine[Name]> };

/** A line as it is when new, but for the changes. Its one phone has the line's id as its username. */
export function sampleLine(id: string, number: string, changes: Changes = {}): RoutingLine {
  return {
    ...newLine,
    id,
    number,
    emergency_number: number,
    accounts: [id],
    ...changes,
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
    customer_id: 'acme',
    customer_status: 'enabled',
    extension: '600',
    name: 'Sales',
    enabled: true,
    strategy: 'all',
    timeout: 20,
    members: [],
    fallback: 'busy',
    fallback_line: null,
    ...changes,
  };
}

export function directoryOf(lines: RoutingLine[], group?: RoutingGroup): Directory {
  return (number) => {
    if (group && [groupNumber, extensionAddress(group.customer_id, group.extension)].includes(number))
      return { line: null, group };
    const line = lines.find((candidate) => candidate.number === number);
    if (line) return { line };
    return number === spareNumber ? { line: null } : undefined;
  };
}
