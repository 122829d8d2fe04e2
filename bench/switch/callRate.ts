import { placeCalls } from '../../e2e/telephony/support/sipp';
import { atLeast, type Figure } from '../report';
import { median } from '../statistics';
import { outsideNumber, type Exchange } from './Exchange';
import type { Login } from './logins';

/** Each from another line. */
export const calls = 2000;
const rounds = 3;

/** Authenticated calls to the carrier, twenty at once, each ended as soon as it is answered. The ways take turns. */
export async function measureCallRate(exchange: Exchange, accounts: Login[]): Promise<Figure[]> {
  async function rate(): Promise<number> {
    const started = performance.now();
    const answers = await placeCalls({ accounts, to: outsideNumber, perSecond: 5000, calls, mostAtOnce: 20 });
    if (answers[200] !== calls) throw new Error(`Not every call was answered: ${JSON.stringify(answers)}`);
    return calls / ((performance.now() - started) / 1000);
  }

  const rates = { alone: Array<number>(), shared: Array<number>(), fixed: Array<number>() };
  for (let round = 0; round < rounds; round++) {
    // A portal has cores of its own. Here it has not, so it logs these calls afterwards.
    rates.alone.push(await exchange.portal.server.whileStopped(rate));
    await exchange.delivered();
    rates.shared.push(await rate());
    await exchange.delivered();
    await exchange.goStatic();
    rates.fixed.push(await rate());
    await exchange.start(accounts.slice(-1));
  }
  const [alone, shared, fixed] = [median(rates.alone), median(rates.shared), median(rates.fixed)];
  return [
    atLeast('Calls set up a second, against a static dialplan', alone / fixed, 0.5),
    {
      name: 'While the portal logs them on the same cores',
      measured: `${(shared / fixed).toFixed(2)} times`,
    },
    {
      name: 'Calls a second: alone, with the portal, static',
      measured: [alone, shared, fixed].map(Math.round).join(', '),
    },
  ];
}
