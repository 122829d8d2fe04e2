import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Routing } from './Routing';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'patchbay-routing-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const home = { type: 'number', number: '+12125550170' };
const off = { always_enabled: false, always: null };

function delta(version: number, line: object, more = {}) {
  const lines = [{ id: 'ann', forwarding: off, ...line }];
  const content = {
    kind: 'customer',
    customer: {},
    lines,
    groups: [],
    bridges: [],
    schedules: [],
    menus: [],
    numbers: [],
    accounts: [],
  };
  return {
    format: 1,
    version: String(version),
    is_complete: true,
    documents: [{ id: 'acme', content }],
    ...more,
  };
}

/** A new agent on the folder, whose portal gives these answers in turn. */
async function started(...answers: object[]) {
  const routing = new Routing(folder, { poll: async () => answers.shift() });
  await routing.load();
  return routing;
}

test('a delta that a crash cut short is asked for again, and those before it serve meanwhile', async () => {
  await (await started(delta(1, { cnam: 'FIRST' }))).follow();
  appendFileSync(join(folder, 'snapshot.jsonl'), `\n${JSON.stringify(delta(2, {})).slice(0, -9)}`);
  const second = await started(delta(2, { cnam: 'SECOND' }));
  expect([second.snapshot.version, second.directory.line('ann').cnam]).toEqual(['1', 'FIRST']);
  await second.follow();
  expect((await started()).directory.line('ann').cnam).toBe('SECOND');
});

test('the file does not grow with the number of changes', async () => {
  const changes = Array.from({ length: 60 }, (_, at) => delta(at, { cnam: `${at}`.padEnd(100_000) }));
  const routing = await started(...changes);
  for (let change = 0; change < changes.length; change++) await routing.follow();
  expect(statSync(join(folder, 'snapshot.jsonl')).size).toBeLessThan(1_500_000);
  const { snapshot } = await started();
  expect([snapshot.version, snapshot.line('ann').cnam.trim()]).toEqual(['59', '59']);
});

test('a snapshot of another format is refused, and the last one serves on', async () => {
  const routing = await started(delta(1, { cnam: 'KEPT' }), delta(2, {}, { format: 99 }));
  await routing.follow();
  await expect(routing.follow()).rejects.toThrow('Upgrade the switch');
  expect(routing.directory.line('ann').cnam).toBe('KEPT');
});

test('what a phone has changed holds over deltas and a restart, until the portal has had its say', async () => {
  const first = await started(delta(1, {}), delta(2, {}));
  await first.follow();
  first.change({ type: 'forwarding', line_id: 'ann', eventId: 'on', destination: home });
  await first.follow();
  const second = await started(delta(3, {}), delta(4, {}));
  expect(second.directory.line('ann').forwarding).toEqual({ always_enabled: true, always: home });

  second.change({ type: 'forwarding', line_id: 'ann', eventId: 'off', destination: null });
  expect(second.directory.line('ann').forwarding).toEqual({ always_enabled: false, always: home });
  await second.settle(['on', 'off']);
  expect(second.directory.line('ann').forwarding).toEqual(off);
});
