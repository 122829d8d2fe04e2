import { stateAt, type OpeningHours } from '@patchbay/shared-routing';
import type { CallEvent } from '../../calls/events';
import { Dice } from '../Dice';

interface Office {
  customer_id: string;
  number: string;
  schedule: OpeningHours;
  menu_id: string;
  ring_group_id: string;
  /** Lines. */
  members: string[];
  colleague: string;
}

type Leg = Pick<
  Extract<CallEvent, { type: 'call.leg_started' }>,
  'reason' | 'destination' | 'detail' | 'line_id'
>;

const [hourMs, dayMs] = [3_600_000, 86_400_000];

/** Two weeks of callers who chose the queue while the office was open. Most are answered, and some of those transferred. */
export function officeCalls(office: Office, now: number): CallEvent[] {
  const dice = new Dice('office');
  const today = Math.floor(now / dayMs) * dayMs;
  return (
    Array.from({ length: 14 }, (_, age) => today - (age + 1) * dayMs)
      .filter((day) => stateAt(office.schedule, day + 18 * hourMs) === 'open')
      // From 10:00 to 15:00 in Chicago's winter, which is within its hours in summer too.
      .flatMap((day) =>
        Array.from({ length: dice.between(4, 9) }, () => day + 16 * hourMs + dice.between(0, 5 * hourMs)),
      )
      .flatMap((start, index) => queuedCall(office, dice, `office-${index}`, start))
  );
}

function queuedCall(office: Office, dice: Dice, call_id: string, start: number): CallEvent[] {
  const { customer_id, number, members, colleague } = office;
  const at = (seconds: number): string => new Date(start + seconds * 1000).toISOString();
  const about = (what: string, seconds: number): { id: string; call_id: string; at: string } => ({
    id: `${call_id}:${what}`,
    call_id,
    at: at(seconds),
  });
  const leg = (place: number, told: Leg, from: number, answered?: number, to?: number): CallEvent[] => {
    const leg_id = `${call_id}-${place}`;
    return [
      { ...about(`${place}-started`, from), type: 'call.leg_started', leg_id, customer_id, ...told },
      ...(answered
        ? [{ ...about(`${place}-answered`, answered), type: 'call.leg_answered', leg_id } as const]
        : []),
      ...(to ? [{ ...about(`${place}-ended`, to), type: 'call.leg_ended', leg_id } as const] : []),
    ];
  };

  const [member, isAnswered, isTransferred] = [dice.pick(members), dice.chance(88), dice.chance(25)];
  const turn = 9 + dice.between(4, isAnswered ? 70 : 150);
  const talked = turn + dice.between(40, 240);
  const end = !isAnswered ? turn : talked + (isTransferred ? dice.between(60, 300) : 0);
  const queue = { type: 'queue', id: office.ring_group_id } as const;
  const onward = { type: 'line', id: colleague } as const;
  return [
    {
      ...about('started', 0),
      type: 'call.started',
      endpoint: 'trunk',
      from: `151255501${dice.between(10, 99)}`,
      to: number,
    },
    ...leg(
      1,
      {
        reason: 'schedule',
        detail: 'open',
        destination: { type: 'menu', id: office.menu_id, name: 'Main menu' },
      },
      0,
    ),
    ...leg(2, { reason: 'menu', detail: '1', destination: queue }, 8),
    ...leg(3, { reason: 'queue', destination: queue }, 9, isAnswered ? turn : undefined),
    ...(isAnswered
      ? leg(4, { reason: 'ring_group', destination: { type: 'line', id: member } }, turn, turn, talked)
      : []),
    ...(isAnswered && isTransferred
      ? [
          ...leg(5, { reason: 'transfer', line_id: member, destination: onward }, talked),
          ...leg(6, { reason: 'ring', destination: onward }, talked + 6, talked + 6, end),
        ]
      : []),
    { ...about('answered', 1), type: 'call.answered', codec: 'PCMU' },
    { ...about('result', end), type: 'call.result', result: isAnswered ? 'connected' : 'hangup' },
    { ...about('ended', end), type: 'call.ended', cause: 'NORMAL_CLEARING', sip_code: 200 },
  ];
}
