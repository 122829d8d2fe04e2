import type { Findings } from '../Findings';
import { isFullNumber } from './CallFormat';
import type { CallRow } from './readCalls';

/** A row is written as its part of the call ends, so hours of other calls may lie between two. */
const mostWaiting = 10_000;

/** Asterisk writes a row for each phone that a call rang, at once or in turn. */
export async function* oneRowACall(
  calls: AsyncIterable<CallRow>,
  findings: Findings,
): AsyncGenerator<CallRow> {
  const waiting = new Map<string, CallRow>();
  // A map's iterator also reaches the entries that are added later.
  const oldestFirst = waiting.entries();
  for await (const call of calls) {
    const key = keyOf(call, waiting);
    const earlier = waiting.get(key);
    if (earlier)
      findings.skip(call.row, 'Another part of a call in an earlier row, with which it is counted.');
    waiting.set(key, earlier ? joined(earlier, call) : call);

    if (waiting.size <= mostWaiting) continue;
    const [oldestKey, oldest] = oldestFirst.next().value ?? [key, call];
    waiting.delete(oldestKey);
    yield oldest;
  }
  yield* waiting.values();
}

/** A part that goes on to another outside number, as when it is forwarded, is a call of its own. */
function keyOf({ partOf, identity, to }: CallRow, waiting: Map<string, CallRow>): string {
  if (partOf === undefined) return identity.join();
  const called = waiting.get(partOf)?.to ?? to;
  return isFullNumber(called) && isFullNumber(to) && called !== to ? `${partOf} ${to}` : partOf;
}

/** The part with the longest talk speaks for both, from the start of the earlier. A report may list the later first. */
function joined(listed: CallRow, next: CallRow): CallRow {
  const [first, second] = next.start_time < listed.start_time ? [next, listed] : [listed, next];
  const main = (second.talkSeconds ?? -1) > (first.talkSeconds ?? -1) ? second : first;
  const waited = (main.start_time.getTime() - first.start_time.getTime()) / 1000;
  return {
    ...main,
    row: listed.row,
    identity: first.identity,
    from: first.from,
    to: [first.to, second.to].find(isFullNumber) ?? main.to,
    start_time: first.start_time,
    totalSeconds: waited + main.totalSeconds,
  };
}
