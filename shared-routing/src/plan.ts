// What is done with a call. The server publishes these shapes in its OpenAPI document, with what each field means.
import type { Destination } from './Destination';
import type { RingbackRegion } from './directory';

export const outcomes = ['busy', 'no_answer', 'offline', 'failed', 'fax'] as const;
export type Outcome = (typeof outcomes)[number];

/** Why a call to a number may not be made. */
export const bars = ['international', 'premium', 'country', 'daily_cap'] as const;
export type Bar = (typeof bars)[number];

export const refusals = [
  ...bars,
  'not_in_service',
  'line_disabled',
  'customer_inactive',
  'blocked',
  'anonymous',
  'do_not_disturb',
  'all_paths_busy',
  'unanswered',
  'unknown_account',
  'invalid_number',
  'locked',
  'group_disabled',
  'group_unanswered',
  'bridge_disabled',
  'hang_up',
  'dead_end',
  'too_many_hops',
  'nothing_ringing',
] as const;
export type Refusal = (typeof refusals)[number];

export const noteReasons = [
  ...bars,
  'not_allowed',
  'loop',
  'too_many_forwards',
  'forwards_full',
  'customer_inactive',
  'unavailable',
  'no_destinations',
  'no_phones',
  'all_paths_busy',
  'member_skipped',
  'member_busy',
] as const;

export const notedFeatures = [
  'block_anonymous',
  'call_blocking',
  'call_forwarding',
  'call_recording',
  'call_screen',
  'do_not_disturb',
  'follow_me',
  'voicemail',
] as const;

export const dialReasons = ['ring', 'forward', 'follow_me', 'outbound', 'emergency', 'ring_group'] as const;

export const legReasons = [
  ...dialReasons,
  'bridge',
  'schedule',
  'menu',
  'queue',
  'transfer',
  'park',
  'pickup',
] as const;

export const exitTypes = ['schedule', 'menu', 'ring_group', 'transfer'] as const;

/** Why a caller has left a queue unanswered, other than by hanging up. */
export type QueueExit = 'no_members' | 'timed_out' | 'pressed_key';

export interface CallerId {
  number: string;
  name: string;
}

export type Target = ({ line: string } | { number: string }) & {
  delay_s?: number;
  timeout_s?: number;
  confirm?: boolean;
  distinctive_ring?: boolean;
};

/** Whose a leg is: a line's, or without one the customer's own. */
export interface Payer {
  customer_id: string;
  line_id: string | null;
}

/** How a step's numbers are handed to the carrier. */
export interface CarrierLeg extends Payer {
  partner_id: string;
  caller_id: CallerId;
  is_withheld: boolean;
  diversion?: string;
}

export interface Forwarding extends Payer {
  to: string;
  destination: Destination;
  always: boolean;
}

/** A way out of a schedule, a menu or a group that a call has taken, or a line's transfer of it. */
export interface Exit {
  type: (typeof exitTypes)[number];
  id: string;
  customer_id: string;
  /** Which way: `open`, `closed` or `holiday`; the keys pressed, `no_choice` or `wrong_choice`; or `fallback`. */
  way: string;
  destination: Destination;
}

/** What a phone can change of its office with a code. */
export type OfficeChange =
  | { type: 'schedule'; schedule_id: string; closed_on: string | null }
  | { type: 'queues'; queue_ids: string[]; is_signed_in: boolean };

export type Step = { line_id: string | null; forwards?: Forwarding[]; exits?: Exit[] } & (
  | {
      type: 'dial';
      reason: (typeof dialReasons)[number];
      group_id?: string;
      member_line_ids?: string[];
      timeout_s: number;
      caller_id: CallerId;
      targets: Target[];
      carrier?: CarrierLeg;
      stop_on_busy?: boolean;
      asks_name?: boolean;
      ringback?: RingbackRegion;
      on: Partial<Record<Outcome, number>>;
    }
  | {
      type: 'voicemail';
      reason: 'unanswered' | 'blocked' | 'do_not_disturb';
      greeting?: string;
      skip_greeting: boolean;
      skip_instructions: boolean;
      is_full?: boolean;
      min_s: number;
      max_s: number;
    }
  | { type: 'reject'; reason: Refusal; code: number }
  | { type: 'conference'; reason: 'bridge'; bridge_id: string; needs_pin: boolean }
  | { type: 'hold'; reason: 'blocked'; max_s: number }
  | { type: 'fax'; reason: 'intercept' | 'store_and_forward'; to?: string }
  | {
      type: 'menu';
      reason: 'menu';
      menu_id: string;
      prompt?: string;
      keys: string[];
      dial_extensions: boolean;
      timeout_s: number;
      repeats: number;
    }
  | {
      type: 'queue';
      reason: 'queue';
      group_id: string;
      member_line_ids: string[];
      max_s: number;
      announce_position: boolean;
      exit_key?: string;
    }
  | { type: 'park'; reason: 'dialed'; customer_id: string; slots: number[]; max_s: number }
  | { type: 'unpark'; reason: 'dialed'; customer_id: string; slot: number }
  | { type: 'pickup'; reason: 'dialed'; accounts: string[] }
  | { type: 'change'; reason: 'dialed'; change: OfficeChange }
  | { type: 'record_prompt'; reason: 'dialed'; menu_id: string; code: string; max_s: number }
  | { type: 'echo'; reason: 'dialed'; max_s: number }
  | { type: 'mailbox'; reason: 'dialed'; skip_pin: boolean; shared_line_ids?: string[] }
  | { type: 'forwarding'; reason: 'dialed'; to: string | null; destination?: Destination }
);

export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

/** Why a setting that is on plays no part in a call. */
export interface Note {
  reason: (typeof noteReasons)[number];
  line_id: string;
  number?: string;
  feature?: (typeof notedFeatures)[number];
}

export interface Plan {
  record: boolean;
  /** Given with `record`. A line is named if the recording is its alone, unless the call was to it from the start. */
  recording?: { is_announced: boolean; line_id?: string };
  steps: Step[];
  notes: Note[];
}
