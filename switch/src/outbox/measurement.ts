import type { ChannelEntry, SwitchEvent } from './journalLines';

/** Five seconds of audio. Asterisk works out loss only that often. */
const fewestPackets = 250;
/** Without a report from the other end, Asterisk's round trip is 0, or has wrapped around. */
const longestMs = 60_000;

/** Reads what Asterisk has counted of a channel's audio, such as `lp=3;rxcount=500;…`. Times are in seconds there. */
export function measurementOf({
  callId,
  channelId,
  at,
  fields: [storyId, counts = ''],
}: ChannelEntry): SwitchEvent[] {
  const counted = new URLSearchParams(counts.replaceAll(';', '&'));
  const count = (name: string): number => Math.max(0, Number(counted.get(name)) || 0);
  const [received, sent, lost] = [count('rxcount'), count('txcount'), count('lp')];
  if (Math.max(received, sent) < fewestPackets) return [];

  const call_id = storyId || callId;
  const roundTrip = Math.ceil(1000 * count('rtt'));
  return [
    {
      id: `${channelId}:measured`,
      type: 'call.measured',
      at,
      call_id,
      ...(channelId !== call_id && { leg_id: channelId }),
      lost_in_percent: received === 0 ? 100 : percent(lost, received + lost),
      // A report of more than was sent is a negative count, which duplicates cause.
      lost_out_percent: count('rlp') > sent ? 0 : percent(count('rlp'), sent),
      // Despite its name, this is of what arrived. The other figure includes what the switch passed on.
      jitter_ms: Math.min(longestMs, Math.round(1000 * count('txjitter'))),
      round_trip_ms: roundTrip > 0 && roundTrip < longestMs ? roundTrip : null,
    },
  ];
}

function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 10;
}
