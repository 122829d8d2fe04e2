import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Problem } from '../http/Problem';
import { FileWorkers } from './FileWorkers';
import { tasks } from './testing/tasks';

const workers = new FileWorkers(fileURLToPath(new URL('testing/worker.ts', import.meta.url)));
const offload = workers.for({ partnerId: 'acme' }, new AbortController().signal);
afterAll(() => workers.close());

async function hasEnded(pid: number) {
  for (let tries = 0; tries < 250; tries++) {
    try {
      process.kill(pid, 0);
    } catch {
      return true;
    }
    await sleep(20);
  }
  return false;
}

test("work is done in another process, without the server's environment, which is then used again", async () => {
  const first = await offload.run(tasks.describe, Buffer.from('a file'));
  expect(String(first.file)).toBe('a file');
  expect(first.pid).not.toBe(process.pid);
  expect(first.env).not.toHaveProperty('PATH');
  await expect(offload.run(tasks.refuse, null)).rejects.toMatchObject({
    status: 422,
    errors: { file: 'Not this one.' },
  });
  expect((await offload.run(tasks.describe, Buffer.alloc(0))).pid).toBe(first.pid);
});

test.each([
  ['spin', 'too much time'],
  ['fillHeap', 'too much memory'],
  ['fillBuffers', 'too much memory'],
])('%s is ended at its limit', async (name, reason) => {
  await expect(offload.run(tasks[name], 'x'.repeat(60))).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining(reason),
  });
});

test('waiting does not count against the time limit', async () => {
  expect(await offload.run(tasks.wait, 600)).toBe('waited');
});

test("a fault in a task is the server's, with its stack", async () => {
  const error = await offload.run(tasks.crash, null).catch((thrown) => thrown);
  expect(error).not.toBeInstanceOf(Problem);
  expect(error.message).toMatch(/A fault of ours.*tasks\.ts/s);
});

test('an upload is read only as fast as its outputs are taken, and leaving ends the worker', async () => {
  let sent = 0;
  const upload = { next: async () => ({ value: Buffer.from(String(sent++)) }) };
  const taken = [];
  for await (const output of offload.stream(tasks.echo, null, upload)) {
    await sleep(50);
    if (taken.push(output) === 3) break;
  }
  expect(taken.map(({ text }) => text)).toEqual(['0', '1', '2']);
  expect(sent).toBeLessThan(8);
  expect(await hasEnded(taken[0].pid)).toBe(true);
});

test('an upload that breaks off, or a caller that goes, ends the work', async () => {
  const broken = new Problem(400, 'The file did not arrive whole.');
  await expect(offload.run(tasks.echo, null, { next: () => Promise.reject(broken) })).rejects.toBe(broken);
  const impatient = workers.for({ partnerId: 'acme' }, AbortSignal.timeout(100));
  await expect(impatient.run(tasks.wait, 100_000)).rejects.toThrow('interrupted');
});

test("a reseller's backlog keeps no other waiting", async () => {
  const stop = new AbortController();
  const busy = workers.for({ partnerId: 'busy' }, stop.signal);
  const backlog = Promise.allSettled(Array.from({ length: 8 }, () => busy.run(tasks.wait, 100_000)));
  expect(await offload.run(tasks.wait, 0)).toBe('waited');
  stop.abort();
  await backlog;
});
