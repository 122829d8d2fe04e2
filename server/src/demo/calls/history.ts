import { attachRecording, logCalls } from '../../calls/intake';
import { asPartner } from '../../core/database/asPartner';
import type { Tx } from '../../core/database/Database';
import { accounts, demoPartnerIds } from '../accounts';
import { allowInternational, backdateBar } from '../backdate';
import { Dice } from '../Dice';
import { voiceWav } from '../media';
import { CallInventor, type InventedCall } from './CallInventor';
import { subscribers, type Subscriber } from './subscribers';

const minuteMs = 60_000;
const hourMs = 60 * minuteMs;
const dayMs = 24 * hourMs;
const historyDays = 90;
/** The demo's customers keep Central time. */
const utcOffsetMs = -6 * hourMs;
const busynessByHour = [1, 0, 0, 0, 0, 1, 2, 5, 14, 24, 28, 25, 16, 21, 26, 24, 19, 12, 7, 5, 4, 3, 2, 1];
const busynessByWeekday = [0.2, 1.1, 1.05, 1, 1, 0.85, 0.3];
const hours = busynessByHour.flatMap((weight, hour) => Array.from({ length: weight }, () => hour));
/** Longer than any invented call, so that all of the history has ended. */
const quietMs = 30 * minuteMs;

/** Gives both of the demo's partners their past calls. The transaction is left in no scope. */
export async function seedCalls(tx: Tx, now: number): Promise<void> {
  const dice = new Dice('calls');
  const inventor = new CallInventor(dice, 'history');
  const everyday = (lines: Subscriber[], perWeekday: number): InventedCall[] =>
    startTimes(dice, now, perWeekday).flatMap((start) => {
      const line = dice.pick(lines);
      return line.created_at.getTime() < start ? unlessOffline(inventor.call(line, start), now) : [];
    });

  const rivals = await asPartner(tx, demoPartnerIds.rival, () => subscribers(tx));
  const { own, others, barred, breached } = await asPartner(tx, demoPartnerIds.reseller, () => cast(tx, now));
  const recorded = recordedCalls(inventor, barred, now).map((call) => inventor.events(call));
  const calls = [
    ...everyday(byBusyness(others), 110).map(sometimesForwarded),
    ...everyday(byBusyness(own), 9).map(sometimesForwarded),
    ...everyday(byBusyness(rivals), 6),
    ...callsBetweenLines(dice, others, now),
    ...callsAbroad(barred, now),
    ...tollFraud(dice, breached, now),
  ];

  await logCalls(tx, [...calls.flatMap((call) => inventor.events(call)), ...recorded.flat()]);
  for (const { call_id } of recorded.flat().filter(({ type }) => type === 'call.started'))
    await attachRecording(tx, call_id, { content: voiceWav(recordedSeconds, call_id) });
}

interface Cast {
  /** The end user's lines, and everyone else's. */
  own: Subscriber[];
  others: Subscriber[];
  /** The end user's line whose international calling was turned off yesterday. */
  barred: Subscriber;
  /** The trunk whose password someone has stolen. */
  breached: Subscriber;
}

async function cast(tx: Tx, now: number): Promise<Cast> {
  const { customer_id } = await tx
    .selectFrom('users')
    .select('customer_id')
    .where('email', '=', accounts.endUser.email)
    .executeTakeFirstOrThrow();
  const lines = await subscribers(tx);
  const own = lines.filter((line) => line.customer_id === customer_id);
  const others = lines
    .filter((line) => !own.includes(line))
    .map((line, index) => ({
      ...line,
      international_calling: line.mode === 'sip_trunk' || (line.mode === 'voice' && index % 4 === 0),
    }));
  const barred = own.find(({ mode }) => mode === 'voice_fax');
  const breached = others.find(
    ({ mode, created_at }) => mode === 'sip_trunk' && created_at.getTime() < now - historyDays * dayMs,
  );
  if (!barred || !breached) throw new Error('The demo lacks the lines that its calls are about.');

  await allowInternational(
    tx,
    others.filter((line) => line.international_calling).map(({ id }) => id),
  );
  await backdateBar(tx, barred, new Date(now - 26 * hourMs));
  return { own, others, barred, breached };
}

/** Each line as often as it should be picked. */
function byBusyness(lines: Subscriber[]): Subscriber[] {
  const weights = { sip_trunk: 10, voice_fax: 4, voice: 3, fax: 1 };
  return lines.flatMap((line) =>
    Array.from({ length: line.is_business ? weights[line.mode] : 1 }, () => line),
  );
}

function startTimes(dice: Dice, now: number, perWeekday: number): number[] {
  const today = Math.floor((now + utcOffsetMs) / dayMs) * dayMs;
  return Array.from({ length: historyDays + 1 }, (_, age) => today - (historyDays - age) * dayMs)
    .flatMap((day) => {
      const usual = perWeekday * (busynessByWeekday[new Date(day).getUTCDay()] ?? 1);
      const length = Math.round((usual * dice.between(85, 115)) / 100);
      return Array.from(
        { length },
        () => day - utcOffsetMs + dice.pick(hours) * hourMs + dice.between(0, hourMs),
      );
    })
    .filter((start) => start < now - quietMs);
}

/** A phone that is offline has been so for 20 hours. */
function unlessOffline(call: InventedCall, now: number): InventedCall[] {
  const { line, start, direction } = call;
  if (line.is_online || line.mode === 'sip_trunk' || start < now - 20 * hourMs) return [call];
  return direction === 'inbound' ? [{ ...call, outcome: 'device_offline' }] : [];
}

/** As if its owner had been out that day, with a mobile phone. */
function sometimesForwarded(call: InventedCall, index: number): InventedCall {
  const isForwarded = index % 12 === 0 && call.direction === 'inbound' && call.outcome === 'connected';
  return isForwarded ? { ...call, forwardedTo: `160555501${call.line.number.slice(-2)}` } : call;
}

const recordedSeconds = 14;

function recordedCalls(inventor: CallInventor, line: Subscriber, now: number): InventedCall[] {
  return [0.7, 5, 21, 29, 47, 70].map((age) => ({
    ...inventor.call(line, now - age * hourMs),
    outcome: 'connected',
    seconds: recordedSeconds,
  }));
}

function callsBetweenLines(dice: Dice, lines: Subscriber[], now: number): InventedCall[] {
  const phones = lines.filter(({ mode, is_online }) => mode !== 'fax' && is_online);
  return startTimes(dice, now, 4).flatMap((start) => {
    const [line, called] = [dice.pick(phones), dice.pick(phones)];
    if (line === called || [line, called].some(({ created_at }) => created_at.getTime() > start)) return [];
    const outcome = dice.chance(85) ? 'connected' : 'no_answer';
    return { line, start, direction: 'outbound', other: called.number, outcome };
  });
}

function callsAbroad(line: Subscriber, now: number): InventedCall[] {
  const call = { line, direction: 'outbound', other: '442079460321' } as const;
  return [
    { ...call, start: now - 50 * hourMs, outcome: 'connected' },
    { ...call, start: now - 2 * hourMs, outcome: 'international_disabled' },
  ];
}

function tollFraud(dice: Dice, line: Subscriber, now: number): InventedCall[] {
  return Array.from({ length: 16 }, (_, index) => ({
    line,
    start: now - quietMs - index * 6 * minuteMs,
    direction: 'outbound',
    other: `187655501${dice.between(10, 19)}`,
    outcome: 'connected',
    seconds: dice.between(900, 1400),
  }));
}
