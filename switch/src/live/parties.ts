// Who is on a call, as channels answer and hang up.
import { hasFreeForward, internalCallerId, outsideCaller, type Origin } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import { ifGone } from '../asterisk/Manager';
import type { LiveCall } from './LiveCalls';
import { recordsItself } from './ownRecording';
import { senderFor } from './reasonToEnd';

type Tracker = Pick<Agent, 'calls' | 'routing' | 'manager' | 'log'>;

/** The channel that has answered takes over what the call held for it, and all else that rang is free again. */
export function noteTaken(agent: Tracker, channelId: string, by: string): void {
  const { calls, routing } = agent;
  const [callId, lineId = '', number = '', seconds] = by.split('|');
  // A fax that the switch sends is its own leg.
  const call = calls.get(callId || channelId);
  if (!call) return;
  const { id, storyId, owners, onward, run } = call;
  calls.put({
    ...call,
    ...{ owners: [], lines: [], onward: undefined, waiting: undefined },
    run: run && { ...run, wasConnected: true, transferrer: undefined },
  });

  const line = routing.snapshot.line(lineId);
  const answeredAt = Math.max(Number(seconds) * 1000, call.startedAt);
  const party = calls.put({
    // A phone that picks a call up has an entry already.
    ...(calls.get(channelId) ?? { id: channelId, channelId, startedAt: answeredAt, endpoint: '', lines: [] }),
    ...{ storyId, owners, run: undefined, answeredFor: { id, plans: run?.plans ?? 0 } },
    answerer: line && { customer_id: line.customer.id, line_id: line.id },
    carried:
      number && onward
        ? { ...onward, number, answeredAt, forwards: Math.min(onward.forwards, 1) }
        : undefined,
  });
  if (id !== channelId && !call.caller) countAsForward(agent, party);
}

/** Returns the entries that have ended. */
export function noteEnded(agent: Tracker, channelId: string): LiveCall[] {
  const { calls } = agent;
  const ended = calls.onChannel(channelId);
  for (const call of ended) {
    calls.remove(call.id);
    for (const party of calls.all()) if (party.answeredFor?.id === call.id) countAsForward(agent, party);
    const rang = call.answeredFor && calls.get(call.answeredFor.id);
    if (rang && rang.run?.plans === call.answeredFor?.plans && !recordsItself(rang))
      stopRecording(agent, rang);
  }
  return ended;
}

/** Who a channel is to those whom it is transferred to. */
export function originOfParty({ routing }: Pick<Agent, 'routing'>, party: LiveCall | undefined): Origin {
  if (party?.run) return party.run.origin;
  const line = routing.snapshot.line(party?.answerer?.line_id ?? '');
  if (line) return { caller: internalCallerId(line), source: { line_id: line.id } };
  return { caller: outsideCaller(party?.carried?.number ?? ''), source: { number: null, partner_id: null } };
}

/** A phone has made its transfer before its second call was answered, and that call is now the other party's. */
export function handOver(agent: Tracker, call: LiveCall | undefined, heirId: string): void {
  if (!call?.run) return;
  const { caller, run } = call;
  const heir = agent.calls.get(heirId);
  const moved = agent.calls.put({
    ...call,
    channelId: heirId,
    storyId: heir?.storyId ?? call.storyId,
    caller: undefined,
    run: {
      ...run,
      ...{ origin: originOfParty(agent, heir), isAnswered: true, wasConnected: true },
      transferrer: caller?.line_id ?? undefined,
    },
  });
  stopRecording(agent, moved);
  agent.manager
    .send({ Action: 'Setvar', Channel: heirId, Variable: 'PB_RESULT', Value: 'connected' })
    .catch(() => undefined);
}

/** A line that calls out and leaves the call to others would otherwise have any number of those at once. */
function countAsForward({ calls, routing, manager, log }: Tracker, party: LiveCall): void {
  const { carried } = party;
  if (carried?.forwards !== 0) return;
  const sender = senderFor(routing.snapshot, carried);
  const isFull = sender && !hasFreeForward(calls.stateFor(party.id), sender);
  calls.put({ ...party, carried: { ...carried, forwards: 1 } });
  if (!isFull) return;
  manager
    .send({ Action: 'Hangup', Channel: party.channelId, Cause: '21' })
    .catch(ifGone)
    .catch(() => log(`Could not end call ${party.id}, which is one more than its line may pass on.`));
}

/** A line's recording must not go on into what the caller says to someone else. The channel has mostly ended anyway. */
function stopRecording({ manager, calls }: Tracker, call: LiveCall): void {
  if (!call.run?.plan.record) return;
  const stop = (): void =>
    void manager.send({ Action: 'StopMixMonitor', Channel: call.channelId }).catch(() => undefined);
  stop();
  if (!call.isRecordedOnDemand) return;
  // The channel has two, and which of them Asterisk stops first is not known.
  stop();
  calls.put({ ...call, isRecordedOnDemand: false });
}
