// What became of a call, from the switch's events about it. Nothing here depends on the order of their arrival.
import type { CallResult } from '@patchbay/shared-api/rules';
import type { CallEvent } from './events';
import { legsOf, type Leg } from './legs/legs';

export interface Story {
  call_id: string;
  endpoint: string;
  trunk_of?: string;
  from: string | null;
  from_name: string | null;
  to: string;
  dialed: string;
  is_fax: boolean;
  start_time: Date;
  answered_at: Date | null;
  ended_at: Date | null;
  duration: number;
  result: CallResult;
  forwarded_to: string | null;
  cause: string | null;
  sip_code: number | null;
  codec: string | null;
  legs: Leg[];
}

type EventOf<Type> = Extract<CallEvent, { type: Type }>;

/** The stories of the calls that these events are about. A call whose start is not among them has none yet. */
export function storiesOf(events: CallEvent[]): Story[] {
  const byCall = new Map<string, CallEvent[]>();
  for (const event of events) byCall.set(event.call_id, [...(byCall.get(event.call_id) ?? []), event]);
  return [...byCall.values()].flatMap((own) => storyOf(own.toSorted(byTime)) ?? []);
}

function byTime(a: CallEvent, b: CallEvent): number {
  return Date.parse(a.at) - Date.parse(b.at) || (a.id < b.id ? -1 : 1);
}

function storyOf(events: CallEvent[]): Story | undefined {
  const all = <Type extends CallEvent['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const [started] = all('call.started');
  if (!started) return undefined;
  const [answered] = all('call.answered');
  const [ended] = all('call.ended');
  // Each step of a plan may report one, and the last step decides.
  const outcome = all('call.result').at(-1);

  const seconds = answered && ended ? (Date.parse(ended.at) - Date.parse(answered.at)) / 1000 : 0;
  return {
    call_id: started.call_id,
    endpoint: started.endpoint,
    trunk_of: started.trunk_of,
    from: started.from ?? null,
    from_name: started.from_name || null,
    to: started.to,
    dialed: started.dialed ?? started.to,
    is_fax: started.is_fax === true || outcome?.result.startsWith('fax_') === true,
    start_time: new Date(started.at),
    answered_at: answered ? new Date(answered.at) : null,
    ended_at: ended ? new Date(ended.at) : null,
    duration: Math.max(0, Math.round(seconds)),
    result: outcome?.result ?? (answered ? 'connected' : ended ? 'no_answer' : 'unknown'),
    forwarded_to: outcome?.forwarded_to ?? null,
    cause: ended?.cause ?? null,
    sip_code: ended?.sip_code ?? null,
    codec: (answered && (answered.codec ?? outcome?.codec)?.toUpperCase()) ?? null,
    legs: legsOf(events, ended ? new Date(ended.at) : null),
  };
}
