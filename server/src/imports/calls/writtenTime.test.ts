import { asSwitchWrites } from './writtenTime';

test.each([
  ['2026-03-01T14:05:09.250', undefined, '2026-03-01 14:05:09.250'],
  ['2026/03/01 14:05:09', undefined, '2026-03-01 14:05:09'],
  ['3/1/2026 14:05', 'month_first', '2026-03-01 14:05:00'],
  ['01/03/26 2:05:09 PM', 'day_first', '2026-03-01 14:05:09'],
  ['3/14/2026 12:05:09 AM', undefined, '2026-03-14 00:05:09'],
  ['14/03/2026 14:05:09', undefined, '2026-03-14 14:05:09'],
  ['01.03.2026 14:05:09', undefined, '2026-03-01 14:05:09'],
  ['1-Mar-26 14:05:09', undefined, '2026-03-01 14:05:09'],
  ['March 1, 2026 14:05:09', undefined, '2026-03-01 14:05:09'],
  ['soon', undefined, 'soon'],
])('%s, with the order %s, is %s', (text, order, time) => {
  expect(asSwitchWrites(text, order, 'start')).toBe(time);
});

test('a date with two meanings is not guessed at', () => {
  expect(() => asSwitchWrites('3/1/2026 14:05', undefined, 'start')).toThrow('Choose the order');
});
