import { setImmediate as settle } from 'node:timers/promises';
import { FairSemaphore } from './FairSemaphore';

const never = new AbortController().signal;

test("resellers alternate, and so do a reseller's users", async () => {
  const semaphore = new FairSemaphore({ concurrency: 1, perReseller: 1 });
  const order: string[] = [];
  await Promise.all(
    ['a ann', 'a ann', 'a ann', 'a ann', 'a bob', 'b cy'].map(async (name) => {
      const [partnerId, userId] = name.split(' ');
      const release = await semaphore.acquire({ partnerId, userId }, never);
      order.push(userId);
      await settle();
      release();
    }),
  );
  expect(order).toEqual(['ann', 'ann', 'cy', 'bob', 'ann', 'ann']);
});

test('only so many may wait, and those who leave take no place', async () => {
  const semaphore = new FairSemaphore({ concurrency: 1, perReseller: 1 });
  const ann = { partnerId: 'a', userId: 'ann' };
  const release = await semaphore.acquire(ann, never);
  const callers = Array.from({ length: 50 }, () => new AbortController());
  const waiting = Promise.allSettled(callers.map(({ signal }) => semaphore.acquire(ann, signal)));
  await expect(semaphore.acquire(ann, never)).rejects.toMatchObject({ status: 429 });

  for (const caller of callers) caller.abort();
  expect((await waiting).filter(({ status }) => status === 'rejected')).toHaveLength(50);
  release();
  await expect(semaphore.acquire(ann, never)).resolves.toEqual(expect.any(Function));
});
