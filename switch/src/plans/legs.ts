// Turns a step's targets into what the dialplan dials.
import type { CarrierLeg, StepOf, Target } from '@patchbay/shared-routing';
import { features } from '../asterisk/features';
import { alertOf } from '../asterisk/ringing';
import { word } from '../asterisk/safe';
import { addressesToRing, handlingAt } from '../asterisk/sipObjects';
import type { Call } from './Call';

export interface Leg extends Pick<Target, 'delay_s' | 'timeout_s' | 'confirm'> {
  address: string;
  number?: string;
  /** Which Alert-Info it is sent. */
  alert?: string;
  recordsOnDemand?: boolean;
}

/** What one of Asterisk's variables can safely be given. */
const longestDialString = 1500;

/** What to dial for each target that can be reached. */
export async function legsOf(
  call: Call,
  targets: Target[],
  carrier: CarrierLeg | undefined,
  pause: number,
): Promise<Leg[]> {
  const { trunks, snapshot } = call.agent.routing;
  const trunk = carrier && trunks.endpointOf(carrier.partner_id);
  const legs: Leg[] = [];
  for (const { delay_s = 0, timeout_s, confirm, distinctive_ring, ...to } of targets) {
    const ringing = { delay_s: delay_s - pause, timeout_s, confirm };
    if ('number' in to) {
      const number = word(to.number);
      if (trunk) legs.push({ ...ringing, address: `PJSIP/${number}@${trunk}`, number });
      continue;
    }
    const account = snapshot.account(to.line);
    const line = account && snapshot.line(account.line_id);
    if (!line) continue;
    const handling = handlingAt(account, line);
    const listed = await call.channel.get(`PJSIP_DIAL_CONTACTS(${word(to.line)})`);
    const address = addressesToRing(account, handling, listed);
    if (address)
      legs.push({
        ...ringing,
        address,
        alert: distinctive_ring ? alertOf(account.brand) : undefined,
        recordsOnDemand: handling.recordsOnDemand,
      });
  }
  return legs;
}

/** `i` ignores a phone's own forwarding, which would get past the plan, and `I` keeps its name from the caller. */
function optionsFor(leg: Leg): string {
  return `iIU(${leg.confirm ? 'confirm' : 'taken'})${preparationOf(leg)}`;
}

/** Most legs need nothing of [prepare], and are spared it. */
function preparationOf({ alert = '', recordsOnDemand, number }: Leg): string {
  const extras = [alert, recordsOnDemand ? features.recordsOnDemand : ''];
  if (extras.some(Boolean)) return `b(prepare^s^1(${extras.join('^')}))`;
  return number ? `b(trunk-leg^s^1(${number}))` : '';
}

/** Legs that are all alike are dialed at once. Otherwise each goes through a channel of its own. */
export function howToDial(
  legs: Leg[],
  { stop_on_busy }: StepOf<'dial'>,
  caller: string,
): Record<string, string | number> {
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
