import { placeCalls } from '../../e2e/telephony/support/sipp';
import { atLeast, type Figure } from '../report';
import { median } from '../statistics';
import { outsideNumber, type Exchange } from './Exchange';
import type { Login } from './logins';

const calls = 2000;
const rounds = 3;

/** Authenticated calls to the carrier, twenty at once, each ended as soon as it is answered. The two take turns. */
export async function measureCallRate(exchange: Exchange, logins: Login[]): Promise<Figure[]> {
  const accounts = logins.filter(({ isEnabled }) => isEnabled).slice(0, calls);
  async function rate(): Promise<number> {
    const started = performance.now();
    const answers = await placeCalls({ accounts, to: outsideNumber, perSecond: 5000, calls, mostAtOnce: 20 });
    if (answers[200] !== calls) throw new Error(`Not every call was answered: ${JSON.stringify(answers)}`);
    return calls / ((performance.now() - started) / 1000);
  }

  const [planned, fixed]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    planned.push(await rate());
    await exchange.goStatic();
    fixed.push(await rate());
    await exchange.start(accounts.slice(-1));
  }
  return [
    atLeast('Calls set up a second, against a static dialplan', median(planned) / median(fixed), 0.5),
    { name: 'Calls a second', measured: `${Math.round(median(planned))} and ${Math.round(median(fixed))}` },
  ];
}
