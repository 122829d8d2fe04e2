import { setImmediate as settle } from 'node:timers/promises';
import { Turns } from './Turns';

const never = new AbortController().signal;

test("resellers alternate, and so do a reseller's users", async () => {
  const turns = new Turns({ concurrency: 1, perReseller: 1 });
  const order: string[] = [];
  await Promise.all(
    ['a ann', 'a ann', 'a ann', 'a ann', 'a bob', 'b cy'].map(async (name) => {
      const [partnerId, userId] = name.split(' ');
      const giveBack = await turns.take({ partnerId, userId }, never);
      order.push(userId);
      await settle();
      giveBack();
    }),
  );
  expect(order).toEqual(['ann', 'ann', 'cy', 'bob', 'ann', 'ann']);
});

test('only so many may wait, and those who leave take no place', async () => {
  const turns = new Turns({ concurrency: 1, perReseller: 1 });
  const ann = { partnerId: 'a', userId: 'ann' };
  const giveBack = await turns.take(ann, never);
  const callers = Array.from({ length: 50 }, () => new AbortController());
  const waiting = Promise.allSettled(callers.map(({ signal }) => turns.take(ann, signal)));
  await expect(turns.take(ann, never)).rejects.toMatchObject({ status: 429 });

  for (const caller of callers) caller.abort();
  expect((await waiting).filter(({ status }) => status === 'rejected')).toHaveLength(50);
  giveBack();
  await expect(turns.take(ann, never)).resolves.toEqual(expect.any(Function));
});
