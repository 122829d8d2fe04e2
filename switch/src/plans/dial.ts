import type { CarrierLeg, Outcome as AnyOutcome, StepOf, Target } from '@patchbay/shared-routing';
import { contactsOf, displayName, word } from '../asterisk/safe';
import { encryptedEndpoint } from '../asterisk/sipObjects';
import { ownPrompt } from '../files';
import type { Result } from '../outbox/eventsOf';
import { packLeg } from '../outbox/legEvents';
import { admitTargets } from './admitTargets';
import type { Call, Next } from './Call';
import { exitToCarrier } from './enterStep';
import { record } from './recording';
import { ringBackIfFailed } from './transfer';

type Dial = StepOf<'dial'>;
type Outcome = Exclude<AnyOutcome, 'fax'> | 'answered';

interface Leg extends Pick<Target, 'delay_s' | 'timeout_s' | 'confirm'> {
  address: string;
  number?: string;
}

/** Ends PB_STEP while the dialplan rings that step. */
export const ringingMark = '-ringing';

const endings: Record<Exclude<Outcome, 'answered'>, { result: Result; code: number }> = {
  busy: { result: 'busy', code: 486 },
  no_answer: { result: 'no_answer', code: 480 },
  offline: { result: 'device_offline', code: 480 },
  failed: { result: 'call_failed', code: 503 },
};

const declined = '21';
/** What one of Asterisk's variables can safely be given. */
const longestDialString = 1500;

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
  const { channel, agent } = call;
  const pause = Math.min(...step.targets.map(({ delay_s = 0 }) => delay_s));
  if (pause > 0) {
    call.hold();
    await channel.run('Ringing');
    await channel.run('Wait', pause);
  }
  const targets = admitTargets(call, step);
  if (index === 0 && call.plan.record) await record(call);
  await listenForFax(call, step.on.fax);
  if (targets.length === 0) return 'busy';

  const legs = await legsOf(call, targets, step.carrier, pause);
  if (legs.length === 0) return targets.some((target) => 'line' in target) ? 'offline' : 'failed';

  const { owners, waiting, endpoint } = call.live;
  const payer = step.carrier ?? owners.at(-1);
  const notice = call.plan.recording?.is_announced && ownPrompt(agent.settings, 'recorded');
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
    ...dialing,
    // The caller is answered before the notice, since a carrier need not pass on what comes earlier.
    PB_OPTIONS: `${PB_OPTIONS}${options}${notice ? `aA(${notice}:${notice})` : ''}`,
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

/** What to dial for each target that can be reached. */
async function legsOf(
  { channel, agent }: Call,
  targets: Target[],
  carrier: CarrierLeg | undefined,
  pause: number,
): Promise<Leg[]> {
  const trunk = carrier && agent.routing.trunks.endpointOf(carrier.partner_id);
  const legs: Leg[] = [];
  for (const { delay_s = 0, timeout_s, confirm, ...to } of targets) {
    const ringing = { delay_s: delay_s - pause, timeout_s, confirm };
    if ('number' in to) {
      if (trunk)
        legs.push({ ...ringing, address: `PJSIP/${word(to.number)}@${trunk}`, number: word(to.number) });
      continue;
    }
    const account = word(to.line);
    const isEncrypted = agent.routing.snapshot.account(to.line)?.encryption === 'required';
    const listed = await channel.get(`PJSIP_DIAL_CONTACTS(${account})`);
    const address = contactsOf(account, listed, isEncrypted ? encryptedEndpoint(account) : account);
    if (address) legs.push({ ...ringing, address });
  }
  return legs;
}

function toldToCarrier({ caller_id, is_withheld, diversion = '' }: CarrierLeg): Record<string, string> {
  return {
    __PB_SHOWN: `${displayName(caller_id.name)}<${word(caller_id.number)}>`,
    __PB_PRIVACY: is_withheld ? 'prohib' : 'allowed',
    __PB_DIVERSION: word(diversion),
  };
}

/** `i` ignores a phone's own forwarding, which would get past the plan, and `I` keeps its name from the caller. */
function optionsFor({ number, confirm }: Leg): string {
  return `iIU(${confirm ? 'confirm' : 'taken'})${number ? `b(trunk-leg^s^1(${number}))` : ''}`;
}

/** Legs that are all alike are dialed at once. Otherwise each goes through a channel of its own. */
function howToDial(legs: Leg[], { stop_on_busy }: Dial, caller: string): Record<string, string | number> {
  const together = legs.map(({ address }) => address).join('&');
  const [options, ...others] = new Set(legs.map(optionsFor));
  const isPlain =
    !stop_on_busy && legs.every(({ delay_s, timeout_s, confirm }) => !delay_s && !timeout_s && !confirm);
  if (options && others.length === 0 && isPlain && together.length <= longestDialString)
    return { PB_DIAL: together, PB_OPTIONS: options };

  const each = legs.flatMap((leg, index) => [
    [`_PB_LEG${index}_DIAL`, leg.address],
    [`_PB_LEG${index}_DELAY`, leg.delay_s ?? 0],
    [`_PB_LEG${index}_TIME`, leg.timeout_s ?? ''],
    [`_PB_LEG${index}_OPTIONS`, optionsFor(leg)],
  ]);
  return {
    ...Object.fromEntries(each),
    _PB_CALLER: caller,
    _PB_STOP_ON_BUSY: stop_on_busy ? 'yes' : 'no',
    'SHARED(busy)': 'no',
    PB_DIAL: legs.map((_leg, index) => `Local/${index}@leg/n`).join('&'),
    PB_OPTIONS: 'iIU(leg-answered)',
  };
}

/** Once the call is answered, by a person or by voicemail, a fax tone makes Asterisk take it from them. */
async function listenForFax(call: Call, index: number | undefined): Promise<void> {
  const step = index === undefined ? undefined : call.plan.steps[index];
  if (step?.type !== 'fax' || (await call.channel.get('PB_FAX_FILE'))) return;
  call.channel.set({ PB_FAX_FILE: call.expectMessage(step.line_id, 'tif'), 'FAXOPT(faxdetect)': 'cng,20' });
}
