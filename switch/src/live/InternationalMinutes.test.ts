import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InternationalMinutes } from './InternationalMinutes';

const customer = { id: 'acme', timezone: 'America/Chicago' };
const at = (time: string) => Date.parse(`${time}-06:00`);

test('each second counts once, over a restart, and the day ends at midnight where the customer is', () => {
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-minutes-'));
  const [first, second] = [0, 1].map(() => new InternationalMinutes(join(folder, 'tally.json')));
  const call = { id: 'c1', answeredAt: at('2026-01-05T17:59:00') };
  first.count(customer, call, at('2026-01-05T17:59:30'));
  first.count(customer, { ...call, id: 'c2' }, at('2026-01-05T17:59:30'));
  first.save((id) => id === 'c1');
  second.load();
  rmSync(folder, { recursive: true });

  second.count(customer, call, at('2026-01-05T18:01:00'));
  expect(second.secondsOf(customer, at('2026-01-05T23:59:59'))).toBe(150);
  expect(second.secondsOf(customer, at('2026-01-06T00:00:00'))).toBe(0);
});
