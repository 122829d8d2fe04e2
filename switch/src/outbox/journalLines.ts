// The event log's format. Asterisk writes what happens to calls, and the agent adds events of its own.
import { defaultTrunk } from '../asterisk/Trunks';
import type { BodyOf } from '../Portal';

export type SwitchEvent = BodyOf<'events'>[number];

export const journalName = 'events.log';

// Not cel_custom's JSON, which a backslash in a caller's name breaks. The x keeps a field from being empty.
export const journalFormat =
  '${eventtype} ${eventtime} ${CHANNEL(uniqueid)} ${CHANNEL(linkedid)} ${BASE64_ENCODE(x${CHANNEL(channame)})} ${BASE64_ENCODE(x${eventextra})}';

/** What the dialplan writes, each with its fields. */
const userEvents = ['started', 'finished', 'leg', 'taken', 'left', 'measured'] as const;

export interface ChannelEntry {
  kind: (typeof userEvents)[number] | 'answered' | 'leg answered' | 'leg ended';
  callId: string;
  channelId: string;
  at: string;
  fields: string[];
}

export type JournalEntry = { kind: 'note'; event: SwitchEvent } | ChannelEntry;

export function noteLine(event: SwitchEvent): string {
  return `note ${JSON.stringify(event)}\n`;
}

/** Undefined for a line that is of no interest. Throws if it is damaged. */
export function readLine(line: string): JournalEntry | undefined {
  if (line.startsWith('note ')) return { kind: 'note', event: JSON.parse(line.slice(5)) };

  const [type, seconds, channelId = '', callId = '', ...encoded] = line.split(' ');
  const [channel = '', extra] = encoded.map((field) => Buffer.from(field, 'base64').toString().slice(1));
  const about = { callId, channelId, at: new Date(Number(seconds) * 1000).toISOString(), fields: [] };
  const kind = userEvents.find((known) => known === type);
  if (kind) return { ...about, kind, fields: String(JSON.parse(extra ?? '').extra).split('|') };
  // Asterisk's own helpers are answered too. Of the phones that a call rings, the dialplan reports the one that takes it.
  if (channelId === callId)
    return type === 'ANSWER' && channel.startsWith('PJSIP/') ? { ...about, kind: 'answered' } : undefined;
  if (!channel.startsWith(`PJSIP/${defaultTrunk}`)) return undefined;
  return { ...about, kind: type === 'ANSWER' ? 'leg answered' : 'leg ended' };
}
