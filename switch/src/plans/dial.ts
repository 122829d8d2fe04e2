import { displayName, word } from '../asterisk/safe';
import type { Result } from '../outbox/eventsOf';
import type { Call, Step } from './Call';

type Dial = Step<'dial'>;
type Outcome = Exclude<keyof Dial['on'], 'fax'>;

const endings: Record<Outcome, { result: Result; code: number }> = {
  busy: { result: 'busy', code: 486 },
  no_answer: { result: 'no_answer', code: 480 },
  offline: { result: 'device_offline', code: 480 },
  failed: { result: 'call_failed', code: 503 },
};

const declined = '21';

/** Rings a step's targets together. Resolves to the step that follows, if nobody answered and one does. */
export async function dial(call: Call, step: Dial): Promise<number | undefined> {
  const outcome = await ring(call, step);
  if (outcome === 'answered') return undefined;
  const next = step.on[outcome];
  const { result, code } = endings[outcome];
  if (next !== undefined) return next;

  await call.stand(result, { sip_code: code });
  await call.channel.run('PJSIPHangup', code);
  return undefined;
}

async function ring(call: Call, step: Dial): Promise<Outcome | 'answered'> {
  const { channel } = call;
  const hasPhones = step.targets.some((target) => 'line' in target);
  const legs = await legsOf(call, step);
  if (legs.length === 0) return hasPhones ? 'offline' : 'failed';

  await channel.set({
    'CALLERID(num)': word(step.caller_id.number),
    'CALLERID(name)': displayName(step.caller_id.name),
    _PB_CALLER: channel.fact('channel'),
    _PB_STOP_ON_BUSY: step.stop_on_busy ? 'yes' : 'no',
    'SHARED(busy)': 'no',
  });
  await call.stand('ringing');
  // `i` ignores a phone's own forwarding, which would get past the plan, and `I` keeps its name from the caller.
  await channel.run('Dial', legs.join('&'), step.timeout_s, step.stop_on_busy ? 'iIU(leg-answered)' : 'iI');
  return outcomeOf(await channel.get('DIALSTATUS'), await channel.get('HANGUPCAUSE'), hasPhones);
}

export function outcomeOf(status: string, cause: string, hasPhones: boolean): Outcome | 'answered' {
  if (status === 'ANSWER' || status === 'CANCEL') return 'answered';
  // Asterisk reports a phone that declines as one that is not there.
  if (status === 'BUSY' || (hasPhones && cause === declined)) return 'busy';
  if (status === 'NOANSWER') return 'no_answer';
  return status === 'CHANUNAVAIL' && hasPhones ? 'offline' : 'failed';
}

/** What to dial for each target that can be reached. */
async function legsOf({ channel, agent }: Call, { targets, stop_on_busy }: Dial): Promise<string[]> {
  const legs: string[] = [];
  for (const [index, target] of targets.entries()) {
    const address =
      'line' in target
        ? await channel.get(`PJSIP_DIAL_CONTACTS(${word(target.line)})`)
        : agent.settings.trunk && `PJSIP/${word(target.number)}@trunk`;
    if (!address) continue;

    const { delay_s = 0, timeout_s, confirm } = target;
    if (!delay_s && !timeout_s && !confirm && !stop_on_busy) {
      legs.push(address);
      continue;
    }
    await channel.set({
      [`_PB_LEG${index}_DIAL`]: address,
      [`_PB_LEG${index}_DELAY`]: delay_s,
      [`_PB_LEG${index}_TIME`]: timeout_s ?? '',
      [`_PB_LEG${index}_OPTIONS`]: confirm ? 'iIU(confirm)' : 'iI',
    });
    legs.push(`Local/${index}@leg/n`);
  }
  return legs;
}
