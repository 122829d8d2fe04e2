import type { ringFallbacks, ringStrategies } from '@patchbay/shared-api/rules';
import type { Row } from '../../core/list/resource';
import type { customers } from '../../customers/resource';
import type { blockedNumbers, callForwarding, followMe, speedDial } from '../calls/resource';
import type { Line } from '../lock';
import type { voicemailBoxes } from '../resource';

type Settings<Stored> = Omit<Stored, 'id' | 'created_at' | 'updated_at'>;

/** All that routing knows of a line. Every number in it has its plus. */
export interface RoutingLine extends Pick<
  Line,
  | 'id'
  | 'customer_id'
  | 'number'
  | 'may_present_number'
  | 'may_present_caller_id'
  | 'emergency_number'
  | 'cnam'
  | 'mode'
  | 'status'
  | 'call_paths'
  | 'outbound_caller_id_mode'
  | 'outbound_caller_id'
  | 'do_not_disturb'
  | 'block_anonymous'
  | 'call_screen'
  | 'enhanced_caller_id'
  | 'record_inbound'
  | 'record_outbound'
  | 'international_calling'
  | 'premium_calling'
  | 'default_area_code'
  | 'sip_media_handling'
  | 'incoming_fax_mode'
> {
  partner_id: string;
  features: Omit<Line['features'], 'e911'>;
  customer_status: Row<typeof customers>['status'];
  extension: { extension: string; name: string } | null;
  /** The SIP usernames that ring for it. */
  accounts: string[];
  calls_in_progress: number;
  forwarding: Settings<Row<typeof callForwarding>>;
  follow_me: Omit<Settings<Row<typeof followMe>>, 'no_answer_destination'> & {
    /** Null until someone chooses. */
    no_answer_destination: Row<typeof followMe>['no_answer_destination'] | null;
  };
  speed_dial: Row<typeof speedDial>['rules'];
  blocked: Pick<Row<typeof blockedNumbers>, 'phone_number' | 'action' | 'enabled'>[];
  voicemail: Pick<
    Row<typeof voicemailBoxes>,
    'status' | 'pickup_timeout' | 'min_duration' | 'skip_greeting' | 'skip_instructions' | 'skip_checkpin'
  > & { greeting_file_id: string | null };
}

interface SharedExtension extends Pick<RoutingLine, 'id' | 'customer_id' | 'customer_status'> {
  extension: string;
  name: string;
}

export interface RoutingGroup extends SharedExtension {
  enabled: boolean;
  strategy: (typeof ringStrategies)[number];
  timeout: number;
  /** In order. A member without a line is left out. */
  members: RoutingLine[];
  fallback: (typeof ringFallbacks)[number];
  fallback_line: RoutingLine | null;
}

export interface RoutingBridge extends SharedExtension {
  status: 'enabled' | 'disabled';
  has_pin: boolean;
  bypass_pin_internally: boolean;
  waiting_room: boolean;
}

/** Where a hosted number or an extension leads: to one of these, or nowhere if it is disabled or unassigned. */
export interface Listing {
  line: RoutingLine | null;
  group?: RoutingGroup | null;
  bridge?: RoutingBridge | null;
}

/**
 * Takes a number or an `extensionAddress`, and the reseller whose line dials or forwards to it, or null for a call from
 * outside. Undefined for another carrier's number, another reseller's claim, and an unused extension.
 */
export type Directory = (address: string, caller: string | null) => Listing | undefined;

/** An extension means something only among one customer's lines. */
export function extensionAddress(customerId: string, extension: string): string {
  return `${extension}@${customerId}`;
}
