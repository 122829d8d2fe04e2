import { daysOfPeriod, todayIn } from './periods';

test.each([
  ['yesterday', '2024-03-01', '2024-02-29', '2024-02-29'],
  ['last_7_days', '2026-01-03', '2025-12-28', '2026-01-03'],
  ['last_30_days', '2026-03-30', '2026-03-01', '2026-03-30'],
  ['this_month', '2026-12-05', '2026-12-01', '2026-12-31'],
  ['last_month', '2026-01-31', '2025-12-01', '2025-12-31'],
  ['last_month', '2026-03-31', '2026-02-01', '2026-02-28'],
] as const)('%s on %s is %s to %s', (period, today, from, to) => {
  expect(daysOfPeriod(period, today)).toEqual({ from, to });
});

test("today is the viewer's", () => {
  expect(todayIn('America/Chicago', new Date('2026-03-01T03:00:00Z'))).toBe('2026-02-28');
});
