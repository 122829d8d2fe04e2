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
  | 'number'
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
  | 'default_area_code'
  | 'sip_media_handling'
  | 'incoming_fax_mode'
> {
  features: Omit<Line['features'], 'e911'>;
  customer_status: Row<typeof customers>['status'];
  /** The SIP usernames that ring for it. */
  accounts: string[];
  calls_in_progress: number;
  forwarding: Settings<Row<typeof callForwarding>>;
  follow_me: Settings<Row<typeof followMe>>;
  speed_dial: Row<typeof speedDial>['rules'];
  blocked: Pick<Row<typeof blockedNumbers>, 'phone_number' | 'action' | 'enabled'>[];
  voicemail: Pick<
    Row<typeof voicemailBoxes>,
    'status' | 'pickup_timeout' | 'min_duration' | 'skip_greeting' | 'skip_instructions' | 'skip_checkpin'
  > & { greeting_file_id: string | null };
}

/** A number that is hosted here. It has no line if it is disabled, in inventory or unassigned. */
export interface Listing {
  line: RoutingLine | null;
}

/** Undefined for a number that is some other carrier's. */
export type Directory = (number: string) => Listing | undefined;
