// All that routing knows. Every phone number here has its plus.
import type {
  blockingActions,
  Feature,
  forwardingRules,
  MenuKey,
  ringbackRegions,
  ringStrategies,
  UsHoliday,
  Weekday,
} from '@patchbay/shared-api/rules';
import type { Destination } from './Destination';

export interface InternationalPolicy {
  /** Null stands for every country. */
  countries: string[] | null;
  /** Satellite phones, and the other networks that are in no country. */
  satellite: boolean;
  daily_minutes: number;
}

export type Language = 'en' | 'es';
export type RingbackRegion = (typeof ringbackRegions)[number];

export interface RoutingCustomer {
  id: string;
  partner_id: string;
  status: 'enabled' | 'suspended' | 'disabled' | 'pending' | 'deleted';
  timezone: string;
  /** Of the prompts that its lines, menus and bridges play. */
  language: Language;
  international: InternationalPolicy;
  /** One of its proven numbers, for a call that has no other which the carrier would accept. */
  number: string | null;
  /** The media id of its own music on hold. */
  music: string | null;
}

export type ForwardingRule = (typeof forwardingRules)[number];

export interface FollowMeEntry {
  destination: Destination;
  enabled: boolean;
  delay: number;
  timeout: number;
  confirm: boolean;
}

export interface RoutingLine {
  id: string;
  customer: RoutingCustomer;
  status: 'enabled' | 'disabled';
  mode: 'voice' | 'voice_fax' | 'fax' | 'sip_trunk';
  call_paths: number;
  features: Record<Exclude<Feature, 'e911'>, boolean>;
  extension: { extension: string; name: string } | null;
  /** Its extension's. Without a number of its own, it calls out as this `number`. */
  location: { id: string; number: string | null } | null;
  /** The SIP usernames that ring for it. */
  accounts: string[];

  number: string | null;
  may_present_number: boolean;
  emergency_number: string | null;
  cnam: string | null;
  outbound_caller_id_mode: 'primary_number' | 'assigned_number' | 'custom_number' | 'blocked_number';
  outbound_caller_id: string | null;
  may_present_caller_id: boolean;

  international_calling: boolean;
  premium_calling: boolean;
  default_area_code: string | null;
  speed_dial: { code: string; number: string }[];

  do_not_disturb: boolean;
  block_anonymous: boolean;
  blocked: { phone_number: string; action: (typeof blockingActions)[number]; enabled: boolean }[];
  call_screen: boolean;
  enhanced_caller_id: boolean;
  record_inbound: boolean;
  record_outbound: boolean;
  record_ondemand: boolean;
  announce_recording: boolean;
  ringback_region: RingbackRegion;

  sip_force_contact: boolean;
  sip_sticky_contact: boolean;
  sip_force_ping: boolean;
  sip_force_expires: boolean;
  sip_force_expires_value: number | null;
  /** A bypass that staff have yet to confirm is `default` here. */
  sip_media_handling: 'default' | 'bypass';

  incoming_fax_mode: 'none' | 'intercept' | 'machine';
  incoming_fax_mode_machine_sf: boolean;
  incoming_fax_mode_machine_t38: boolean;
  incoming_fax_mode_machine_t38_reinvite: boolean;
  outgoing_fax_machine: boolean;
  outgoing_fax_machine_sf: boolean;
  outgoing_fax_machine_t38: boolean;
  outgoing_fax_machine_t38_reinvite: boolean;
  outgoing_fax_machine_disable_ecm: boolean;

  forwarding: Record<ForwardingRule, Destination | null> & Record<`${ForwardingRule}_enabled`, boolean>;
  /** Its user's group keeps the phone from changing that. */
  is_forwarding_locked: boolean;
  follow_me: {
    enabled: boolean;
    caller_id_mode: 'caller' | 'line';
    line_initial_ring: number;
    line_always_ring: boolean;
    ignore_busy: boolean;
    destinations: FollowMeEntry[];
    ending: Destination;
  };
  voicemail: {
    status: 'enabled' | 'disabled';
    pickup_timeout: number;
    min_duration: number;
    skip_greeting: boolean;
    skip_instructions: boolean;
    skip_checkpin: boolean;
    greeting_file_id: string | null;
    /** A snapshot from an older portal lacks it. */
    is_full?: boolean;
  };
}

interface SharedExtension {
  id: string;
  customer: RoutingCustomer;
  extension: string;
  name: string;
}

export interface RoutingGroup extends SharedExtension {
  enabled: boolean;
  strategy: (typeof ringStrategies)[number];
  timeout: number;
  /** In order. A member without a line is left out. */
  member_line_ids: string[];
  fallback: Destination;

  /** The rest counts only for a queue. */
  signed_out_line_ids: string[];
  max_wait: number;
  announce_position: boolean;
  /** Takes a caller who is waiting to the fallback. */
  exit_key: MenuKey | null;
}

export interface OpeningHours {
  timezone: string;
  /** Times such as 08:00. A `to` that is not after its `from` is on the next day. */
  hours: { day: Weekday; from: string; to: string }[];
  holidays: { date: string }[];
  us_holidays: UsHoliday[];
  /** The day for the rest of which someone has closed it. */
  closed_on: string | null;
}

export interface RoutingSchedule extends OpeningHours {
  id: string;
  customer: RoutingCustomer;
  /** Follows the code that closes it. */
  code: number;
  open: Destination;
  closed: Destination;
  /** Null where that is `closed` too. */
  holiday: Destination | null;
}

export interface RoutingMenu {
  id: string;
  customer: RoutingCustomer;
  /** A media id. */
  prompt: string | null;
  keys: Partial<Record<MenuKey, Destination>>;
  dial_extensions: boolean;
  timeout: number;
  repeats: number;
  no_choice: Destination;
  /** Null where that is `no_choice` too. */
  wrong_choice: Destination | null;
  /** Lets a colleague record the prompt by phone, until that time. */
  recording: { code: string; until: string } | null;
}

/** What a customer's phones can act on with a code. */
export interface Office {
  queue_ids: string[];
  schedule_ids: string[];
  menu_ids: string[];
  shared_mailboxes: { line_id: string; member_line_ids: string[] }[];
}

export interface RoutingBridge extends SharedExtension {
  status: 'enabled' | 'disabled';
  /** Never the PINs themselves, but what their keeper checks one against. */
  participant_pin: string | null;
  host_pin: string | null;
  bypass_pin_internally: boolean;
  waiting_room: boolean;
  announce: boolean;
  enter_muted: boolean;
  end_when_host_leaves: boolean;
  record: boolean;
}

/** One reseller's entry for a number. Several may claim the same one. */
export interface HeldNumber {
  number: string;
  partner_id: string;
  /** Who pays if it leads to another number. */
  customer_id: string | null;
  is_proven: boolean;
  /** Whether a call reaches it that does not show whose trunk it came by. */
  takes_outside_calls: boolean;
  /** Whether it is a further number of the line that it leads to. */
  is_virtual: boolean;
  /** Null if it is disabled or leads nowhere. */
  destination: Destination | null;
}

export interface RoutingAccount {
  username: string;
  line_id: string;
  /** False if its port or device is disabled. */
  is_enabled: boolean;
}

/** What one switch hosts. */
export interface Directory {
  account(username: string): RoutingAccount | undefined;
  holders(number: string): readonly HeldNumber[];
  extension(customerId: string, keys: string): Destination | undefined;
  customer(id: string): RoutingCustomer | undefined;
  line(id: string): RoutingLine | undefined;
  group(id: string): RoutingGroup | undefined;
  bridge(id: string): RoutingBridge | undefined;
  schedule(id: string): RoutingSchedule | undefined;
  menu(id: string): RoutingMenu | undefined;
  office(customerId: string): Office | undefined;
}

/** What is going on now, apart from the call that is being planned. */
export interface LiveState {
  /** The calls that a line's phones are on or ring for. */
  calls(lineId: string): number;
  /** The calls that a line, or a customer without one, has passed on to the carrier. */
  forwards(payerId: string): number;
  /** Since midnight in the customer's time zone, with the calls in progress. */
  internationalSeconds(customer: RoutingCustomer): number;
  /** The customer's lines whose phones ring, the longest first. */
  ringing(customerId: string): string[];
  /** The last call to 911 that showed this number. */
  emergencyCall(number: string): { line_id: string; at: number } | undefined;
}

export interface World {
  directory: Directory;
  live: LiveState;
  /** The time, in milliseconds. */
  at: number;
}
