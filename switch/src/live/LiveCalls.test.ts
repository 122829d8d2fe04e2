import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LiveCalls } from './LiveCalls';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-calls-'));
afterAll(() => rmSync(folder, { recursive: true }));

const waiting = (id: string, queueId: string, since: number) => ({
  id,
  channelId: id,
  waiting: { queueId, since },
});

test('a caller moves up as those ahead in the same queue are answered or hang up, also under a new agent', () => {
  const calls = new LiveCalls(folder);
  const [answered, , , last] = [
    waiting('a', 'sales', 1),
    waiting('b', 'help', 2),
    waiting('c', 'sales', 3),
    waiting('d', 'sales', 3),
  ].map((call) => calls.put(call));
  expect(calls.placeOf(last)).toBe(3);
  calls.put({ ...answered, waiting: undefined });
  expect(calls.placeOf(last)).toBe(2);

  const next = new LiveCalls(folder);
  next.load();
  expect(next.placeOf(last)).toBe(2);
  next.remove('c');
  expect([next.placeOf(last), next.onChannel('c'), next.onChannel('d')]).toEqual([1, [], [last]]);
});
