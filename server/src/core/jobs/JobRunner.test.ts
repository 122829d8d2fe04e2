import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { createPartner } from '../../identity/partners';
import { createTestDatabase, silentLog } from '../../testing/database';
import { Problem } from '../http/Problem';
import { maxAttempts, retryDelaySeconds } from './attempts';
import { defineJob } from './job';
import { JobRunner } from './JobRunner';
import { Scheduler } from './Scheduler';

const { database, discard } = await createTestDatabase();
afterAll(discard);

const limits = { concurrency: 1, perReseller: 1, timeLimitSeconds: 60 };

async function addQueue(definition = {}) {
  const partnerId = randomUUID();
  const transact = database.as({ partnerId });
  await transact((tx) => createPartner(tx, 'Acme'));
  const kind = defineJob(`test ${partnerId}`, { queue: limits, topic: 'upkeep', ...definition });
  const secondsToWait = sql`extract(epoch from run_at - now())::float`.as('wait');
  return {
    partnerId,
    transact,
    kind,
    enqueue: (payload = {}) => transact((tx) => kind.enqueue(tx, payload)),
    runner: (work) => new JobRunner(database, [kind.handledBy({ run: work })], silentLog),
    stored: () => transact((tx) => tx.selectFrom('jobs').selectAll().select(secondsToWait).execute()),
    skipWait: () =>
      transact((tx) =>
        sql`update jobs set run_at = now() - interval '1 s' where run_at is not null`.execute(tx),
      ),
  };
}

// A run that is left hanging would reach its time limit after the database has closed.
const abandoned = [];
const abandon = (runner, held) => abandoned.push({ held, run: runner.runDue() });
afterEach(async () => {
  for (const { held, run } of abandoned.splice(0)) {
    held.finish();
    await run;
  }
});

/** Work that says when it has begun, and ends when the test lets it. */
function heldWork() {
  const held = {};
  const ended = new Promise((finish, fail) => Object.assign(held, { finish, fail }));
  held.begun = new Promise((begin) => {
    held.work = () => {
      begin();
      return ended;
    };
  });
  return held;
}

test('a job runs once, with its payload, in the scope of the partner that queued it', async () => {
  const queue = await addQueue();
  await queue.enqueue({ to: 'Ada' });
  const seen = [];
  const runner = queue.runner(async (payload, transact) => {
    seen.push(payload, await transact((tx) => tx.selectFrom('partners').select('id').execute()));
  });
  await runner.runDue();
  await runner.runDue();
  expect(seen).toEqual([{ to: 'Ada' }, [{ id: queue.partnerId }]]);
  expect(await queue.stored()).toEqual([]);
});

test('a job whose transaction rolls back never runs, even if a runner looks meanwhile', async () => {
  const queue = await addQueue();
  const work = jest.fn();
  const runner = queue.runner(work);
  let looking;
  const change = queue.transact(async (tx) => {
    await queue.kind.enqueue(tx, {});
    looking = runner.runDue();
    await sql`select pg_sleep(0.1)`.execute(tx);
    throw new Error('Refused');
  });
  await expect(change).rejects.toThrow('Refused');
  await looking;
  await runner.runDue();
  expect(work).not.toHaveBeenCalled();
});

test('an end user can queue a job, but not read the queue', async () => {
  const queue = await addQueue();
  const endUser = database.as({ partnerId: queue.partnerId, customerId: randomUUID() });
  await endUser((tx) => queue.kind.enqueue(tx, {}));
  expect(await endUser((tx) => tx.selectFrom('jobs').selectAll().execute())).toEqual([]);
  expect(await queue.stored()).toHaveLength(1);
});

test('a job of a kind that this server does not know is left for one that does', async () => {
  const [known, unknown] = [await addQueue(), await addQueue()];
  await unknown.enqueue();
  await known.runner(jest.fn()).runDue();
  expect(await unknown.stored()).toMatchObject([{ attempts: 0 }]);
});

test('the wait triples from ten seconds up to six hours', () => {
  expect([1, 2, 3, 7, 8, 9].map(retryDelaySeconds)).toEqual([10, 30, 90, 7290, 21_600, 21_600]);
});

test('a failing job waits longer each time, holds up no other, and leaves when it succeeds', async () => {
  const queue = await addQueue();
  await queue.enqueue();
  const work = jest.fn().mockRejectedValue(new Error('Mail server\0 is down'));
  const runner = queue.runner(work);
  for (const attempts of [1, 2, 3, 4]) {
    await queue.skipWait();
    await runner.runDue();
    expect(await queue.stored()).toMatchObject([{ attempts, last_error: 'Mail server is down' }]);
  }
  const [{ wait }] = await queue.stored();
  expect(wait).toBeGreaterThan(retryDelaySeconds(3));
  expect(wait).toBeLessThan(retryDelaySeconds(4) + 1);

  work.mockResolvedValue(undefined);
  await queue.enqueue();
  await runner.runDue();
  expect(await queue.stored()).toMatchObject([{ attempts: 4 }]);
  await queue.skipWait();
  await runner.runDue();
  expect(await queue.stored()).toEqual([]);
});

test('a job that keeps failing is given up, and kept with its error', async () => {
  const queue = await addQueue();
  await queue.enqueue();
  const work = jest.fn().mockRejectedValue(new Error('No such mailbox'));
  for (let round = 0; round < maxAttempts + 2; round++) {
    await queue.runner(work).runDue();
    await queue.skipWait();
  }
  expect(work).toHaveBeenCalledTimes(maxAttempts);
  expect(await queue.stored()).toMatchObject([{ run_at: null, last_error: 'No such mailbox', reason: null }]);
});

test('an attempt ends at its time limit, and what goes on regardless can write nothing', async () => {
  const queue = await addQueue({ queue: { ...limits, timeLimitSeconds: 0.05 } });
  await queue.enqueue();
  let given;
  const neverEnds = (_payload, transact, signal) => new Promise(() => (given = { transact, signal }));
  await queue.runner(neverEnds).runDue();

  expect(await queue.stored()).toMatchObject([
    { attempts: 1, reason: expect.stringContaining('did not finish') },
  ]);
  expect(given.signal.aborted).toBe(true);
  await expect(given.transact(jest.fn())).rejects.toBeInstanceOf(Problem);
});

test('jobs run side by side, but not those that share a key, even on two servers', async () => {
  const queue = await addQueue({
    queue: { ...limits, concurrency: 4, perReseller: 4 },
    key: ({ key }) => key,
  });
  for (const key of 'aaaabbbb') await queue.enqueue({ key });
  const running = [];
  const seen = new Set();
  let meet;
  const together = new Promise((resolve) => (meet = resolve));
  const work = async ({ key }) => {
    running.push(key);
    seen.add(running.toSorted().join(''));
    if (running.length === 2) meet();
    await together;
    await sleep(10);
    running.splice(running.indexOf(key), 1);
  };
  await Promise.all([queue.runner(work).runDue(), queue.runner(work).runDue()]);

  expect(seen).toContain('ab');
  expect([...seen].filter((keys) => !['a', 'b', 'ab'].includes(keys))).toEqual([]);
  expect(await queue.stored()).toEqual([]);
});

test('a schedule keeps one run waiting for each reseller', async () => {
  const queue = await addQueue({ everyMinutes: 60 });
  const run = jest.fn();
  const scheduler = new Scheduler(database.as(null), [queue.kind.handledBy({ run })], silentLog);
  await Promise.all([scheduler.round(), scheduler.round()]);
  await queue.runner(run).runDue();
  expect(await queue.stored()).toMatchObject([{ wait: expect.closeTo(3600, -3) }]);
  expect(run).not.toHaveBeenCalled();

  await queue.skipWait();
  await queue.runner(run).runDue();
  await scheduler.round();
  expect(run).toHaveBeenCalledTimes(1);
  expect(await queue.stored()).toMatchObject([{ attempts: 0 }]);
});

test('the job of a runner that has died is taken over, but only once its lease has run out', async () => {
  const queue = await addQueue();
  await queue.enqueue();
  const dead = heldWork();
  abandon(queue.runner(dead.work), dead);
  await dead.begun;

  const work = jest.fn();
  await queue.runner(work).runDue();
  expect(work).not.toHaveBeenCalled();
  await queue.skipWait();
  await queue.runner(work).runDue();
  expect(work).toHaveBeenCalledTimes(1);
});

test('a job that kills every runner is given up too', async () => {
  const queue = await addQueue();
  await queue.enqueue();
  for (let round = 0; round < maxAttempts; round++) {
    const dead = heldWork();
    abandon(queue.runner(dead.work), dead);
    await dead.begun;
    await queue.skipWait();
  }
  await queue.runner(jest.fn()).runDue();
  expect(await queue.stored()).toMatchObject([
    { run_at: null, last_error: expect.stringContaining('never') },
  ]);
});

test("a runner that fails after its lease ran out does not cut its successor's lease short", async () => {
  const queue = await addQueue();
  await queue.enqueue();
  const [slow, successor] = [heldWork(), heldWork()];
  const slowRun = queue.runner(slow.work).runDue();
  await slow.begun;
  await queue.skipWait();
  abandon(queue.runner(successor.work), successor);
  await successor.begun;

  const [{ run_at }] = await queue.stored();
  slow.fail(new Error('Timed out'));
  await slowRun;
  expect(await queue.stored()).toMatchObject([{ run_at, last_error: null }]);
});

test('two runners on one queue run each job once', async () => {
  const queue = await addQueue();
  const numbers = Array.from({ length: 40 }, (_, number) => number);
  for (const number of numbers) await queue.enqueue({ number });
  const ran = [];
  const work = async ({ number }) => void ran.push(number);
  await Promise.all([queue.runner(work).runDue(), queue.runner(work).runDue()]);
  expect(ran.sort((a, b) => a - b)).toEqual(numbers);
});

test('a started runner finds new jobs, and on stopping finishes the one in hand and no other', async () => {
  const queue = await addQueue();
  const held = heldWork();
  const runner = queue.runner(held.work);
  runner.start();
  await queue.enqueue({ first: true });
  await held.begun;
  await queue.enqueue({ first: false });

  const stopped = runner.stop();
  held.finish();
  await stopped;
  expect(await queue.stored()).toMatchObject([{ payload: { first: false }, attempts: 0 }]);
});
