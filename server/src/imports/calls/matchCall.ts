import { createHash } from 'node:crypto';
import { numbersOf, recordsOf, type CallRecord, type Numbers, type Party } from '../../calls/records';
import type { Story } from '../../calls/story';
import type { PastCall } from './CallFormat';
import { holderAt, type Extension, type Holding } from './holders';

export interface Told {
  story: Story;
  numbers: Numbers;
}

/** Text from another switch may hold anything, and a caller's name is not worth refusing a call for. */
function storable(text: string | undefined): string | null {
  return text ? text.slice(0, 80).replace(/[\p{Cc}\p{Surrogate}\u00a0]/gu, ' ') : null;
}

/** Without the prefix that was dialed to call abroad. */
function spelled(number: string): string {
  return storable(number.replace(/^(011|00)(?=[1-9]\d{7})/, '+')) ?? '';
}

/** Without the 9 that an office dials for an outside line. */
function dialedOut(keys: string): string {
  return keys.replace(/^9(?=(1?[2-9]\d\d[2-9]\d{6}|011[1-9]\d{7,}|911)$)/, '');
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
    to: spelled(exported ? call.to : dialedOut(call.to)),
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
    legs: [],
  };
  return { story, numbers: numbersOf(story) };
}

export interface Known {
  holdings: Map<string, Holding[]>;
  extensions: Map<string, Extension[]>;
}

type Side = Party['side'];
type Named = Party & { customer_name: string | null; isByExtension?: true };

/** The call's record for each of the partner's parties to it, and the name of the first one's customer. */
export function matchCall(
  { exported }: PastCall,
  { story, numbers }: Told,
  known: Known,
): { records: CallRecord[]; customer_name: string | null } {
  const ends = {
    caller: numbers.from,
    callee: numbers.to,
    ...(exported?.number && { [exported.side]: exported.number }),
  };
  const candidates = (side: Side): Named[] => partiesAt(side, ends[side], story.start_time, known);
  const [callers, callees] = [candidates('caller'), candidates('callee')];
  const named = [...theOne(callers, callees), ...theOne(callees, callers)];
  const isWanted = ({ side }: { side: string }): boolean => !exported || side === exported.side;
  return {
    records: recordsOf(story, numbers, named).filter(isWanted),
    customer_name: named.find(isWanted)?.customer_name ?? null,
  };
}

/** Why a call that matches nobody is left out. */
export function whyUnmatched({ from, to }: Numbers, { extensions }: Known): string {
  const ends = [from ?? '', to];
  if (ends.some((end) => extensions.has(end)))
    return 'The row does not show which customer has this extension, so the call is left out.';
  if (ends.some((end) => /^\d{2,6}$/.test(end)))
    return 'No customer has this extension, so the call is left out. Import the seats first.';
  return 'Neither number is or was yours, so the call is left out. Import the numbers first.';
}

/** The holder of a number, or everyone who has an extension. */
function partiesAt(side: Side, end: string | null, time: Date, { holdings, extensions }: Known): Named[] {
  const holder = holderAt(holdings.get(end ?? '') ?? [], time);
  if (holder) {
    const { partner_id, customer_id, customer_name, phone_line_id } = holder;
    return [{ side, partner_id, customer_id, customer_name, phone_line_id, number: end }];
  }
  return (extensions.get(end ?? '') ?? []).map(({ id, line_number, ...owner }) => ({
    ...owner,
    side,
    isByExtension: true,
    ...(side === 'caller' ? { number: line_number ?? end } : { number: end, extension_id: id }),
  }));
}

/** An extension is that of the customer at the call's other end, if there is one: nobody dials another customer's. */
function theOne(parties: Named[], others: Named[]): Named[] {
  const ofOther = parties.filter(({ customer_id }) =>
    others.some((other) => other.customer_id === customer_id),
  );
  const isInternal = (party: Named): boolean =>
    others.some((other) => party.isByExtension && (party.side === 'callee' || other.isByExtension));
  const likely = ofOther.length > 0 ? ofOther : parties.filter((party) => !isInternal(party));
  return likely.length === 1 ? likely : [];
}
