import type { CarrierLeg, Outcome as AnyOutcome, StepOf } from '@patchbay/shared-routing';
import { ringbackTone } from '../asterisk/ringing';
import { displayName, word } from '../asterisk/safe';
import type { Result } from '../outbox/eventsOf';
import { packLeg } from '../outbox/legEvents';
import { admitTargets } from './admitTargets';
import type { Call, Next } from './Call';
import { exitToCarrier } from './enterStep';
import { listenForFax } from './fax';
import { howToDial, legsOf } from './legs';
import { record, whileUnrecorded } from './recording';
import { askName } from './screening';
import { ringBackIfFailed } from './transfer';

type Dial = StepOf<'dial'>;
type Outcome = Exclude<AnyOutcome, 'fax'> | 'answered';

/** Ends PB_STEP while the dialplan rings that step. */
export const ringingMark = '-ringing';

const endings: Record<Exclude<Outcome, 'answered'>, { result: Result; code: number }> = {
  busy: { result: 'busy', code: 486 },
  no_answer: { result: 'no_answer', code: 480 },
  offline: { result: 'device_offline', code: 480 },
  failed: { result: 'call_failed', code: 503 },
};

const declined = '21';

export async function dial(call: Call, index: number, step: Dial): Promise<Next> {
  const outcome = await startRinging(call, index, step);
  return outcome === 'handed over' ? outcome : afterRinging(call, step, outcome);
}

/** Has the dialplan ring a step's targets together, or says why none can be rung. */
export async function startRinging(
  call: Call,
  index: number,
  step: Dial,
  options = '',
): Promise<Outcome | 'handed over'> {
  const { channel } = call;
  const pause = Math.min(...step.targets.map(({ delay_s = 0 }) => delay_s));
  if (pause > 0) {
    call.hold();
    await channel.run('Ringing');
    await channel.run('Wait', pause);
  }
  const targets = admitTargets(call, step);
  if (index === 0 && call.plan.record) await record(call);
  await listenForFax(call, step);
  if (targets.length === 0) return 'busy';

  const legs = await legsOf(call, targets, step.carrier, pause);
  if (legs.length === 0) return targets.some((target) => 'line' in target) ? 'offline' : 'failed';
  if (step.asks_name && legs.some(({ confirm }) => confirm)) await whileUnrecorded(call, () => askName(call));

  const { owners, waiting, endpoint } = call.live;
  const payer = step.carrier ?? owners.at(-1);
  const notice = call.plan.recording?.is_announced && call.prompt('recorded');
  const ringback = step.ringback ? `r(${ringbackTone(step.ringback)})` : '';
  const { PB_OPTIONS, ...dialing } = howToDial(legs, step, call.live.channelId);
  channel.set({
    'CALLERID(num)': word(step.caller_id.number),
    'CALLERID(name)': displayName(step.caller_id.name),
    __PB_FOR: call.id,
    __PB_STORY: call.live.storyId,
    ...((waiting || call.run.plans > 0) && { __PB_WAIT: waiting?.legId ?? '' }),
    __PB_LEG: packLeg(
      exitToCarrier(step)?.type ?? step.reason,
      payer?.customer_id ?? '',
      payer?.line_id ?? null,
    ),
    ...(step.carrier && toldToCarrier(step.carrier)),
    ...(legs.some(({ confirm }) => confirm) && { __PB_VOICE: call.voice }),
    ...dialing,
    // The caller is answered before the notice, since a carrier need not pass on what comes earlier.
    PB_OPTIONS: `${PB_OPTIONS}${options}${ringback}${notice ? `aA(${notice}:${notice})` : ''}`,
    PB_TIME: step.timeout_s - pause,
    PB_WAITED: 0,
    PB_STEP: index + ringingMark,
  });
  call.stand('ringing');
  // A carrier gives up on a call that has not rung in a few seconds, which an unplugged phone never does.
  if (endpoint === 'trunk' && !waiting) await channel.run('Ringing');
  await channel.run('Goto', 'ring', 's', 1);
  return 'handed over';
}

export async function afterRinging(call: Call, step: Dial, outcome: Outcome): Promise<Next> {
  if (outcome === 'answered') return undefined;
  const next = step.on[outcome] ?? ringBackIfFailed(call, undefined);
  if (next === undefined) await call.refuse(endings[outcome].result, endings[outcome].code);
  return next;
}

export function outcomeOf(status: string, cause: string, hasPhones: boolean): Outcome {
  if (status === 'ANSWER' || status === 'CANCEL') return 'answered';
  // Asterisk reports a phone that declines as one that is not there.
  if (status === 'BUSY' || (hasPhones && cause === declined)) return 'busy';
  if (status === 'NOANSWER') return 'no_answer';
  return status === 'CHANUNAVAIL' && hasPhones ? 'offline' : 'failed';
}

function toldToCarrier({ caller_id, is_withheld, diversion = '' }: CarrierLeg): Record<string, string> {
  return {
    __PB_SHOWN: `${displayName(caller_id.name)}<${word(caller_id.number)}>`,
    __PB_PRIVACY: is_withheld ? 'prohib' : 'allowed',
    __PB_DIVERSION: word(diversion),
  };
}
