// The legs of a call, from the switch's events about them, and what they add to its records.
import type { Destination } from '../../destinations/schema';
import type { CallEvent } from '../events';
import { costOfCalling, storedForm, type CallRecord } from '../records';

export interface Leg {
  customer_id: string;
  switch_call_id: string;
  switch_leg_id: string;
  reason: string;
  phone_line_id: string | null;
  destination: Destination;
  detail: string | null;
  through_carrier: boolean;
  cost_type: NonNullable<CallRecord['cost_type']>;
  start_time: Date;
  answered_at: Date | null;
  ended_at: Date | null;
  duration: number;
}

/** The events are one call's, in order of time. A leg with no end of its own ends with the call, until that comes: one that was transferred may outlast it. */
export function legsOf(events: CallEvent[], callEnd: Date | null): Leg[] {
  const answers = events.filter((event) => event.type === 'call.leg_answered');
  const ends = events.filter((event) => event.type === 'call.leg_ended');
  const starts = events.filter((event) => event.type === 'call.leg_started');
  return starts
    .filter((start) => starts.find(({ leg_id }) => leg_id === start.leg_id) === start)
    .map(
      ({
        call_id,
        leg_id,
        at,
        customer_id,
        line_id = null,
        reason,
        destination,
        detail,
        through_carrier = false,
      }) => {
        const [answer, end] = [
          answers.find((event) => event.leg_id === leg_id),
          ends.find((event) => event.leg_id === leg_id),
        ];
        const answered_at = answer ? new Date(answer.at) : null;
        const ended_at = end
          ? new Date(end.at)
          : callEnd && new Date(Math.max(callEnd.getTime(), Date.parse(at)));
        const seconds = answered_at && ended_at ? (ended_at.getTime() - answered_at.getTime()) / 1000 : 0;
        return {
          customer_id,
          switch_call_id: call_id,
          switch_leg_id: leg_id,
          reason,
          phone_line_id: line_id,
          destination,
          detail: end?.detail ?? detail ?? null,
          through_carrier,
          cost_type: through_carrier ? costOfCalling(storedForm(destination.number ?? '')) : 'local',
          start_time: new Date(at),
          answered_at,
          ended_at,
          duration: Math.max(0, Math.round(seconds)),
        };
      },
    );
}

/** Whether a leg is the caller's own, and not the work of whoever was called. */
export function isDialed({ reason }: Pick<Leg, 'reason'>): boolean {
  return reason === 'outbound' || reason === 'emergency';
}

/** In the order in which they had the call. */
export function linesThatAnswered(legs: Leg[]): string[] {
  return legs.flatMap(
    ({ destination: { type, id }, answered_at }) => (type === 'line' && answered_at && id) || [],
  );
}

/** From here on, the caller's own line has done something more with the call. */
export function isHandedOn({ reason }: Pick<Leg, 'reason'>): boolean {
  return reason === 'transfer' || reason === 'park';
}

/** A called party's record, with what its own customer's legs tell. Another customer's are none of its business. */
export function withLegs(record: CallRecord, legs: Leg[]): CallRecord {
  const own = legs.filter((leg) => leg.customer_id === record.customer_id && !isDialed(leg));
  if (record.side === 'caller' || own.length === 0) return record;

  const phone_line_id = record.phone_line_id ?? linesThatAnswered(own)[0] ?? null;
  const sent = own.filter((leg) =>
    leg.phone_line_id ? leg.phone_line_id === record.phone_line_id : leg.through_carrier,
  );
  // Of the Follow-Me destinations that answered, the one that was put through is the last.
  const onward = sent
    .filter(({ reason, answered_at }) => reason === 'forward' || (reason === 'follow_me' && answered_at))
    .sort((a, b) => Number(a.answered_at ?? a.start_time) - Number(b.answered_at ?? b.start_time))
    .at(-1);
  const keys = onward?.destination.extension ?? onward?.destination.number;
  const shared = own.find(({ destination }) => ['ring_group', 'queue', 'bridge'].includes(destination.type));
  const costly = sent.find(({ cost_type }) => cost_type === 'international' || cost_type === 'premium');
  return {
    ...record,
    phone_line_id,
    extension_id: shared?.destination.id ?? record.extension_id,
    forwarded_to: keys ? storedForm(keys) : record.forwarded_to,
    cost_type: costly?.cost_type ?? record.cost_type,
  };
}
