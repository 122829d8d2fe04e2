// Keeps the live calls true to Asterisk's, and ends those that may not go on.
import { isCapReached, isInternational } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { ifGone } from '../asterisk/Manager';
import { keepDoing } from '../keepDoing';
import { endRecordingOnDemand } from '../plans/recordOnDemand';
import { forgetName } from '../plans/screening';
import { dayOf } from './InternationalMinutes';
import type { LiveCall } from './LiveCalls';
import { handOver, noteEnded, noteTaken } from './parties';
import { reasonToEnd } from './reasonToEnd';

const compareEveryMs = 30_000;
/** A fax is a live call a moment before it has a channel. */
const youngMs = 2000;
/** Asterisk may tell of a channel's end a moment before the transfer that has caused it. */
const endedKept = 50;

export async function watchCalls(agent: Agent): Promise<void> {
  const { manager, calls, minutes, routing } = agent;
  const isAbroad = new WeakMap<LiveCall, boolean>();
  let justEnded: LiveCall[] = [];
  let compareAt = 0;
  let judged: string | undefined;

  /** Returns whether it is an international call. */
  function count(call: LiveCall): boolean {
    const { id, carried } = call;
    if (!carried) return false;
    if (!isAbroad.has(call)) isAbroad.set(call, isNumberAbroad(carried.number));
    if (!isAbroad.get(call)) return false;
    countMinutes(agent, carried.customer_id, { id, answeredAt: carried.answeredAt });
    return true;
  }

  manager.on('ready', () => (compareAt = 0));
  manager.on('event', ({ UserEvent, Uniqueid = '', By = '', ...event }) => {
    if (UserEvent === 'Unconfirmed') {
      const [, customerId = '', , number = '', seconds] = By.split('|');
      if (isNumberAbroad(number))
        countMinutes(agent, customerId, { id: Uniqueid, answeredAt: Number(seconds) * 1000 });
    }
    if (UserEvent === 'Taken') noteTaken(agent, Uniqueid, By);
    if (UserEvent === 'Ended') {
      const ended = noteEnded(agent, Uniqueid);
      ended.forEach(count);
      for (const call of ended) forgetName(agent.settings, call);
      justEnded = [...ended, ...justEnded].slice(0, endedKept);
    }
    if (event.Event === 'AttendedTransfer' && event.Result === 'Success') {
      const {
        SecondTransfererUniqueid: id = '',
        TransfereeUniqueid = '',
        TransferTargetUniqueid = '',
      } = event;
      // It fails only if the channel or its recording has ended.
      for (const party of [TransfereeUniqueid, TransferTargetUniqueid])
        endRecordingOnDemand(agent, party).catch(() => undefined);
      if (event.DestType === 'App')
        handOver(agent, calls.get(id) ?? justEnded.find((call) => call.id === id), TransfereeUniqueid);
    }
  });

  await keepDoing(agent, { task: 'Watching calls', everyMs: 250 }, async () => {
    if (Date.now() >= compareAt) {
      const isFirst = compareAt === 0;
      compareAt = Date.now() + compareEveryMs;
      await Promise.all([compareWithAsterisk(agent, isFirst), isFirst && agent.emergencies.catchUp()]).catch(
        (error: unknown) => {
          compareAt = 0;
          throw error;
        },
      );
    }
    const hasChanged = judged !== routing.snapshot.version;
    const { version } = routing.snapshot;
    for (const call of calls.all().filter((each) => count(each) || hasChanged))
      await endIfBarred(agent, call);
    judged = version;
    minutes.save((id) => calls.get(id) !== undefined);
  });
}

function isNumberAbroad(number: string): boolean {
  return number.startsWith('+') && isInternational(number);
}

function countMinutes(
  { routing, minutes, calls, journal }: Agent,
  customerId: string,
  leg: { id: string; answeredAt: number },
): void {
  const customer = routing.snapshot.customer(customerId);
  if (!customer) return;
  minutes.count(customer, leg);
  if (!isCapReached(calls.stateFor(leg.id), customer)) return;
  const cap = customer.international.daily_minutes;
  journal.note({
    id: `cap:${customer.id}:${dayOf(customer, Date.now())}:${cap}`,
    type: 'international.capped',
    at: new Date().toISOString(),
    customer_id: customer.id,
    minutes: cap,
  });
}

/** Makes up for the events that were missed while the agent was away, or that a crash of Asterisk left unsent. */
async function compareWithAsterisk(agent: Agent, wasAway: boolean): Promise<void> {
  const { calls, manager } = agent;
  const known = calls
    .all()
    .filter(({ endpoint, startedAt }) => endpoint !== 'fax' || Date.now() - startedAt > youngMs);
  if (known.length === 0) return;
  const channels = new Set((await manager.list('CoreShowChannels')).map(({ Uniqueid = '' }) => Uniqueid));
  for (const id of wasAway ? channels : []) {
    const by = !calls.get(id)?.answeredFor && (await manager.variable(id, 'PB_TAKEN'));
    if (by && !calls.get(id)?.answeredFor) noteTaken(agent, id, by);
  }
  for (const { id, channelId } of known)
    if (!channels.has(channelId) && calls.get(id)?.channelId === channelId) noteEnded(agent, channelId);
}

async function endIfBarred({ routing, calls, manager, log }: Agent, call: LiveCall): Promise<void> {
  const reason = reasonToEnd(routing.snapshot, calls.stateFor(call.id), call);
  if (!reason) return;
  log(`Ending call ${call.id}, because ${reason}.`);
  await manager.send({ Action: 'Hangup', Channel: call.channelId, Cause: '21' }).catch(ifGone);
}
