// The event log's format. Asterisk writes what happens to calls, and the agent adds events of its own.
import type { BodyOf } from '../Portal';

export type SwitchEvent = BodyOf<'events'>[number];

export const journalName = 'events.log';

// Not cel_custom's JSON, which a backslash in a caller's name breaks. The x keeps a field from being empty.
export const journalFormat =
  '${eventtype} ${eventtime} ${CHANNEL(uniqueid)} ${CHANNEL(linkedid)} ${BASE64_ENCODE(x${CHANNEL(channame)})} ${BASE64_ENCODE(x${eventextra})}';

export type JournalEntry =
  | { kind: 'note'; event: SwitchEvent }
  | { kind: 'started' | 'answered' | 'finished'; callId: string; at: string; fields: string[] };

export function noteLine(event: SwitchEvent): string {
  return `note ${JSON.stringify(event)}\n`;
}

/** Undefined for a line that is of no interest. Throws if it is damaged. */
export function readLine(line: string): JournalEntry | undefined {
  if (line.startsWith('note ')) return { kind: 'note', event: JSON.parse(line.slice(5)) };

  const [type, seconds, callId = '', firstId, ...encoded] = line.split(' ');
  const [channel = '', extra] = encoded.map((field) => Buffer.from(field, 'base64').toString().slice(1));
  const at = new Date(Number(seconds) * 1000).toISOString();
  if (type === 'started' || type === 'finished')
    return { kind: type, callId, at, fields: String(JSON.parse(extra ?? '').extra).split('|') };
  // The legs that a call rings are answered too, and so are Asterisk's own helpers.
  const isCaller = callId === firstId && channel.startsWith('PJSIP/');
  return type === 'ANSWER' && isCaller ? { kind: 'answered', callId, at, fields: [] } : undefined;
}
