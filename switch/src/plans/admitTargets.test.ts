import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LiveCalls } from '../live/LiveCalls';
import { admitTargets } from './admitTargets';
import { Call } from './Call';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'patchbay-calls-'))));
afterEach(() => rmSync(folder, { recursive: true }));

/** How many numbers ring for each of several calls to a line with one path, whose Follow-Me has `numbers`. */
function ringing(callCount: number, numbers: number, status = 'enabled'): number[] {
  const customer = { id: 'acme', status: 'enabled', international: {} };
  const snapshot = { customer: () => customer, line: () => ({ id: 'ann', status, call_paths: 1, customer }) };
  const agent = { routing: { snapshot }, calls: new LiveCalls(folder, undefined) };
  const targets = Array.from({ length: numbers }, (_, at) => ({ number: `+121255501${10 + at}` }));
  const step = { reason: 'follow_me', targets, carrier: { customer_id: 'acme', line_id: 'ann' } };
  return Array.from({ length: callCount }, (_, at) => {
    return admitTargets(new Call(agent, undefined, { id: `c${at}`, lines: [] }), step).length;
  });
}

test.each([
  [1, [1, 1, 1, 1, 0]],
  [2, [2, 2, 0, 0, 0]],
  [20, [20, 0, 0, 0, 0]],
])('each of %i numbers that ring holds a forward', (numbers, expected) => {
  expect(ringing(5, numbers)).toEqual(expected);
});

test('a line that has been disabled since the call was planned forwards nothing', () => {
  expect(ringing(1, 1, 'disabled')).toEqual([0]);
});
