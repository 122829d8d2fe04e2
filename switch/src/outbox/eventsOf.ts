// Turns the event log into what the portal is told. An event's id follows from its call, so sending it again is harmless.
import { codecs } from '../asterisk/modules';
import { isTrunk } from '../asterisk/Trunks';
import type { JournalEntry, SwitchEvent } from './journalLines';
import { legEventsOf } from './legEvents';
import { measurementOf } from './measurement';

export type Result = Extract<SwitchEvent, { type: 'call.result' }>['result'];

/** A result, or a step whose end decides it. */
export type Standing = Result | 'ringing' | 'fax_in' | 'fax_out';

/** What the agent leaves on a call's channel, for when it ends. */
export interface Details {
  sip_code?: number;
  /** The id of the fax that this call sends. */
  sending?: string;
}

const dialResults: Partial<Record<string, Result>> = {
  ANSWER: 'connected',
  BUSY: 'busy',
  NOANSWER: 'no_answer',
  CANCEL: 'hangup',
};

/** By Q.850. */
const causes: Partial<Record<string, string>> = {
  1: 'UNALLOCATED_NUMBER',
  3: 'NO_ROUTE_DESTINATION',
  16: 'NORMAL_CLEARING',
  17: 'USER_BUSY',
  18: 'NO_USER_RESPONSE',
  19: 'NO_ANSWER',
  20: 'SUBSCRIBER_ABSENT',
  21: 'CALL_REJECTED',
  27: 'DESTINATION_OUT_OF_ORDER',
  28: 'INVALID_NUMBER_FORMAT',
  34: 'NORMAL_CIRCUIT_CONGESTION',
  38: 'NETWORK_OUT_OF_ORDER',
  41: 'NORMAL_TEMPORARY_FAILURE',
  44: 'MEDIA_TIMEOUT',
  58: 'BEARERCAPABILITY_NOTAVAIL',
  127: 'INTERWORKING',
};

const unanswered: Partial<Record<string, string>> = {
  1: 'The number is not in service.',
  17: 'The number was busy.',
  21: 'The call was declined.',
};

export function packDetails(details: Details): string {
  return Buffer.from(JSON.stringify(details)).toString('base64url');
}

export function eventsOf(entry: JournalEntry): SwitchEvent[] {
  if (entry.kind === 'note') return [entry.event];
  // Calls that are joined share the older one's id from then on, so each is known by its own channel's.
  const { channelId: call_id, at, fields } = entry;
  if (entry.kind === 'answered') return [{ id: `${call_id}:answered`, type: 'call.answered', at, call_id }];
  if (entry.kind === 'finished') return endOf(call_id, at, fields);
  if (entry.kind === 'measured') return measurementOf(entry);
  if (entry.kind !== 'started') return legEventsOf(entry);
  const [source = '', from, to = ''] = fields;
  const endpoint = isTrunk(source) ? 'trunk' : source;
  return [{ id: `${call_id}:started`, type: 'call.started', at, call_id, endpoint, from, to }];
}

function endOf(call_id: string, at: string, fields: string[]): SwitchEvent[] {
  const [standing, packed, dialStatus = '', causeCode = '', format = '', faxStatus, pages, faxError] = fields;
  const details: Details = packed ? JSON.parse(Buffer.from(packed, 'base64url').toString()) : {};
  const { sip_code, sending } = details;
  const isFaxed = faxStatus === 'SUCCESS';
  const result = resultOf(standing as Standing | '', dialStatus, isFaxed);
  const codec = Object.keys(codecs).find((name) => format.startsWith(String(codecs[name]?.name)));
  const cause = causes[causeCode] ?? (Number(causeCode) > 0 ? `CAUSE_${causeCode}` : null);
  const about = (what: string): { id: string; at: string } => ({ id: `${call_id}:${what}`, at });

  const events: SwitchEvent[] = [
    { ...about('result'), type: 'call.result', call_id, result, codec },
    { ...about('ended'), type: 'call.ended', call_id, cause, sip_code },
  ];
  if (sending) {
    const reason = faxStatus
      ? `The fax broke off: ${faxError}`
      : (unanswered[causeCode] ?? 'Nobody answered.');
    const outcome = isFaxed ? { delivered: true, pages: Number(pages) } : { delivered: false, reason };
    events.push({ ...about('fax'), type: 'fax.result', fax_id: sending, ...outcome });
  }
  return events;
}

function resultOf(standing: Standing | '', dialStatus: string, isFaxed: boolean): Result {
  if (standing === 'ringing') return dialResults[dialStatus || 'CANCEL'] ?? 'call_failed';
  if (standing === 'fax_in') return isFaxed ? 'fax_received' : 'fax_receipt_error';
  if (standing === 'fax_out') return isFaxed ? 'fax_sent' : 'fax_send_error';
  return standing || 'hangup';
}
