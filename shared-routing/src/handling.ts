// What a line's settings ask of its phones' connections, whatever the plan of a call.
import type { RoutingLine } from './directory';

export interface FaxHandling {
  allowsT38: boolean;
  /** The switch asks for T.38 when it sends a stored fax on. As a receiver, it always does. */
  asksForT38: boolean;
  correctsErrors: boolean;
}

export interface Handling {
  /** Calls go to the address that a phone registers from, not the one that it states. */
  rewritesContact: boolean;
  /** Audio goes back to the address that it comes from, not the one that is stated. */
  followsAudio: boolean;
  isPinged: boolean;
  /** How many seconds a registration lasts, whatever the phone asks for. */
  expires: number | null;
  bypassesSwitch: boolean;
  recordsOnDemand: boolean;
  fax: Record<'incoming' | 'outgoing', FaxHandling>;
}

export function handlingOf(line: Omit<RoutingLine, 'customer'>): Handling {
  const bypassesSwitch = line.sip_media_handling === 'bypass';
  const [receives, sends] = [line.incoming_fax_mode === 'machine', line.outgoing_fax_machine];
  return {
    rewritesContact: line.sip_force_contact,
    followsAudio: line.sip_sticky_contact,
    isPinged: line.sip_force_ping,
    expires: line.sip_force_expires ? line.sip_force_expires_value : null,
    bypassesSwitch,
    recordsOnDemand: line.record_ondemand && line.features.call_recording && !bypassesSwitch,
    fax: {
      incoming: {
        allowsT38: !receives || line.incoming_fax_mode_machine_t38,
        asksForT38: receives && line.incoming_fax_mode_machine_t38_reinvite,
        correctsErrors: true,
      },
      outgoing: {
        allowsT38: sends && line.outgoing_fax_machine_t38,
        asksForT38: sends && line.outgoing_fax_machine_t38_reinvite,
        correctsErrors: !line.outgoing_fax_machine_disable_ecm,
      },
    },
  };
}
