import { setImmediate as settle } from 'node:timers/promises';
import { FaxLimiter } from './FaxLimiter';

test("slow faxes keep no other reseller waiting, and a reseller's lines alternate", async () => {
  const limiter = new FaxLimiter();
  const started = new Map<string, () => void>();
  for (const name of ['a 1 first', 'a 1 second', 'a 2 first', 'a 3 first', 'b 4 first']) {
    const [partner_id, from] = name.split(' ');
    void limiter.take({ partner_id, from }, () => new Promise((finish) => started.set(name, finish)));
  }
  await settle();
  expect([...started.keys()]).toEqual(['a 1 first', 'a 2 first', 'b 4 first']);

  started.get('a 1 first')();
  await settle();
  started.get('a 2 first')();
  await settle();
  expect([...started.keys()].slice(3)).toEqual(['a 3 first', 'a 1 second']);
});
