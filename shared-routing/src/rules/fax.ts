// When the switch takes a fax itself, in place of the machine that it is for or from.
import type { RoutingLine } from '../directory';
import { reject, sip, type Flow } from './flow';

function hasFaxInbox({ mode }: RoutingLine): boolean {
  return mode === 'fax' || mode === 'voice_fax';
}

/** What becomes of a fax for this line. Undefined if it goes straight to the line's phones. */
export function incomingFax(line: RoutingLine): Flow | undefined {
  const { id: line_id, incoming_fax_mode: mode } = line;
  if (!hasFaxInbox(line)) return undefined;
  if (mode === 'intercept') return { step: { type: 'fax', reason: 'intercept', line_id } };
  const isStored = mode === 'machine' && storesFax(line, 'incoming_fax_mode_machine');
  return isStored ? { step: { type: 'fax', reason: 'store_and_forward', line_id } } : undefined;
}

/** Every call of a Fax Only line is taken for a fax. On any other line, only the machine's tone shows that. */
export function withOutgoingFax(line: RoutingLine, to: string, call: Flow): Flow {
  const fax = outgoingFax(line, to);
  if (!fax) return call;
  return line.mode === 'fax' ? fax : { ...call, then: { fax } };
}

function outgoingFax(line: RoutingLine, to: string): Flow | undefined {
  if (!line.outgoing_fax_machine) return reject(line.id, 'locked', sip.forbidden);
  const isStored = storesFax(line, 'outgoing_fax_machine') && hasFaxInbox(line) && to.startsWith('+');
  return isStored ? { step: { type: 'fax', reason: 'store_and_forward', line_id: line.id, to } } : undefined;
}

/**
 * To ask for T.38, the switch takes the fax and sends it on. Asterisk's gateway would convert it as it passes, but as
 * Debian builds that (with 2016_opus_plc.patch), it is mute whenever the far end's RTP sequence numbers are below 32768.
 */
function storesFax(line: RoutingLine, way: 'incoming_fax_mode_machine' | 'outgoing_fax_machine'): boolean {
  return line[`${way}_sf`] || line[`${way}_t38_reinvite`];
}
