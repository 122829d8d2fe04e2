// The legs of a call, from the switch's events about them, and what they add to its records.
import type { Destination } from '../../lines/destinations';
import type { CallEvent } from '../events';
import { costOfCalling, storedForm, type CallRecord } from '../records';

export interface Leg {
  customer_id: string;
  switch_call_id: string;
  switch_leg_id: string;
  reason: string;
  phone_line_id: string | null;
  destination: Destination;
  through_carrier: boolean;
  cost_type: NonNullable<CallRecord['cost_type']>;
  start_time: Date;
  answered_at: Date | null;
  ended_at: Date | null;
  duration: number;
}

/** The events are one call's, in order of time. A leg with no end of its own ends with the call. */
export function legsOf(events: CallEvent[], callEnd: Date | null): Leg[] {
  const timeOf = (type: CallEvent['type'], legId: string): Date | null => {
    const found = events.find((event) => event.type === type && 'leg_id' in event && event.leg_id === legId);
    return found ? new Date(found.at) : null;
  };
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
        through_carrier = false,
      }) => {
        const answered_at = timeOf('call.leg_answered', leg_id);
        const ended_at = timeOf('call.leg_ended', leg_id) ?? callEnd;
        const seconds = answered_at && ended_at ? (ended_at.getTime() - answered_at.getTime()) / 1000 : 0;
        return {
          customer_id,
          switch_call_id: call_id,
          switch_leg_id: leg_id,
          reason,
          phone_line_id: line_id,
          destination,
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

export function lineThatAnswered(legs: Leg[]): { id: string; leg: Leg } | undefined {
  const leg = legs.findLast(({ destination, answered_at }) => destination.type === 'line' && answered_at);
  return leg?.destination.id ? { id: leg.destination.id, leg } : undefined;
}

/** A called party's record, with what its own customer's legs tell. Another customer's are none of its business. */
export function withLegs(record: CallRecord, legs: Leg[]): CallRecord {
  const own = legs.filter((leg) => leg.customer_id === record.customer_id && !isDialed(leg));
  if (record.side === 'caller' || own.length === 0) return record;

  const answerer = lineThatAnswered(own);
  const phone_line_id = record.phone_line_id ?? (answerer?.leg.reason === 'ring_group' ? answerer.id : null);
  const sent = own.filter((leg) =>
    leg.phone_line_id ? leg.phone_line_id === record.phone_line_id : leg.through_carrier,
  );
  // Of the Follow-Me destinations that answered, the one that was put through is the last.
  const onward = sent
    .filter(({ reason, answered_at }) => reason === 'forward' || (reason === 'follow_me' && answered_at))
    .sort((a, b) => Number(a.answered_at ?? a.start_time) - Number(b.answered_at ?? b.start_time))
    .at(-1);
  const keys = onward?.destination.extension ?? onward?.destination.number;
  const shared = own.find(
    ({ destination }) => destination.type === 'ring_group' || destination.type === 'bridge',
  );
  const costly = sent.find(({ cost_type }) => cost_type === 'international' || cost_type === 'premium');
  return {
    ...record,
    phone_line_id,
    extension_id: shared?.destination.id ?? record.extension_id,
    forwarded_to: keys ? storedForm(keys) : record.forwarded_to,
    cost_type: costly?.cost_type ?? record.cost_type,
  };
}
