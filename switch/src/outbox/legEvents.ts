// What the event log says of a call's legs. A leg's id is its channel's.
import { legReasons } from '@patchbay/shared-routing';
import type { ChannelEntry, SwitchEvent } from './journalLines';

type Start = Extract<SwitchEvent, { type: 'call.leg_started' }>;

/** Where the dialplan puts PB_STORY among the fields of `taken`. */
const storyField = 7;

/** For PB_LEG. */
export function packLeg(reason: Start['reason'], customerId: string, lineId: string | null): string {
  return [reason, customerId, lineId ?? ''].join('|');
}

export function legEventsOf({ kind, callId, channelId, at, fields }: ChannelEntry): SwitchEvent[] {
  const call_id =
    ((kind === 'taken' || kind === 'left') && fields[kind === 'left' ? 0 : storyField]) || callId;
  const about = (leg_id: string, what: string) => ({ id: `${leg_id}:leg-${what}`, at, call_id, leg_id });
  const answered = (leg_id: string): SwitchEvent => ({
    ...about(leg_id, 'answered'),
    type: 'call.leg_answered',
  });
  if (kind === 'leg answered') return [answered(channelId)];
  if (kind === 'leg ended' || kind === 'left')
    return [{ ...about(channelId, 'ended'), type: 'call.leg_ended' }];

  const [why, customer_id = '', lineId, ...rest] = fields;
  const reason = legReasons.find((known) => known === why);
  if (!reason || !customer_id) return [];
  const started = (leg_id: string, leg: Partial<Start> & Pick<Start, 'destination'>): SwitchEvent => ({
    ...about(leg_id, 'started'),
    type: 'call.leg_started',
    reason,
    customer_id,
    line_id: lineId || null,
    ...leg,
  });
  if (kind === 'leg') {
    const leg = started(channelId, {
      destination: { type: 'number', number: rest[0] },
      through_carrier: true,
    });
    // A fax that the switch sends is its own leg, and says so once it has been answered.
    return channelId === call_id ? [leg, answered(channelId)] : [leg];
  }

  const [ownCustomer = '', id, number, waitId] = rest;
  const destination = { type: 'line', id, ...(number && { number }) } as const;
  const isFollowed = reason === 'follow_me' && id !== lineId;
  if (isFollowed && ownCustomer === customer_id)
    return [started(channelId, { destination }), answered(channelId)];
  const own = {
    destination,
    customer_id: ownCustomer,
    line_id: null,
    reason: reason === 'ring_group' ? reason : 'ring',
  } as const;
  const events = [started(channelId, own), answered(channelId), ...(waitId ? [answered(waitId)] : [])];
  // Follow-Me has rung another customer's line, and each learns only its own half of that.
  const half = `${channelId}-followed`;
  return isFollowed && number
    ? [started(half, { destination: { type: 'number', number } }), answered(half), ...events]
    : events;
}
