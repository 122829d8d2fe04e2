import { createHash } from 'node:crypto';
import { numbersOf, recordsOf, type CallRecord, type Numbers, type Party } from '../../calls/records';
import type { Story } from '../../calls/story';
import type { PastCall } from './CallFormat';
import { holderAt, type Holding } from './holders';

export interface Told {
  story: Story;
  numbers: Numbers;
}

/** Text from another switch may hold anything, and a caller's name is not worth refusing a call for. */
function storable(text: string | undefined): string | null {
  return text ? text.slice(0, 80).replace(/[\p{Cc}\p{Surrogate}]/gu, ' ') : null;
}

/** Without the prefix that was dialed to call abroad. */
function spelled(number: string): string {
  return storable(number.replace(/^(011|00)(?=[1-9]\d{7})/, '+')) ?? '';
}

/** A row as the switch's own events would have told it, under an id that the same row always gets. */
export function tell(call: PastCall, partnerId: string): Told {
  const { identity, start_time, talkSeconds, totalSeconds, exported } = call;
  const hash = createHash('sha256')
    .update(JSON.stringify([partnerId, identity]))
    .digest('base64url');
  const ended_at = new Date(start_time.getTime() + Math.max(totalSeconds, talkSeconds ?? 0) * 1000);
  const story: Story = {
    // Beginning with the time keeps a file's calls together in the index.
    call_id: `import:${identity[0]?.slice(0, 14)}:${hash.slice(0, 16)}`,
    endpoint: 'import',
    from: spelled(call.from),
    from_name: storable(call.from_name),
    to: spelled(call.to),
    dialed: storable(call.to) ?? '',
    is_fax: call.is_fax ?? false,
    start_time,
    answered_at: talkSeconds === null ? null : new Date(ended_at.getTime() - talkSeconds * 1000),
    ended_at,
    duration: talkSeconds ?? 0,
    result: call.result,
    forwarded_to: storable(exported?.forwarded_to),
    cause: storable(call.cause),
    sip_code: null,
    codec: storable(call.codec?.toUpperCase()),
  };
  return { story, numbers: numbersOf(story) };
}

/** The call's record for each of the partner's numbers in it, and the name of the first one's customer. */
export function matchCall(
  { exported }: PastCall,
  { story, numbers }: Told,
  holdings: Map<string, Holding[]>,
): { records: CallRecord[]; customer_name: string | null } {
  const ends = {
    caller: numbers.from,
    callee: numbers.to,
    ...(exported?.number && { [exported.side]: exported.number }),
  };
  const held = (['caller', 'callee'] as const).flatMap((side) => {
    const holder = holderAt(holdings.get(ends[side] ?? '') ?? [], story.start_time);
    return holder ? [{ ...holder, side }] : [];
  });
  const parties = held.map(({ side, partner_id, customer_id, phone_line_id }): Party => ({
    side,
    partner_id,
    customer_id,
    phone_line_id,
    number: ends[side],
  }));
  const isWanted = ({ side }: { side: string }): boolean => !exported || side === exported.side;
  return {
    records: recordsOf(story, numbers, parties).filter(isWanted),
    customer_name: held.find(isWanted)?.customer_name ?? null,
  };
}
