import { formatDateTime, formatMoney, formatNumber } from './format';
import { setViewerTimeZone } from './timeZone';

afterEach(() => setViewerTimeZone(null));

test('a time shows in the zone that the user has chosen', () => {
  setViewerTimeZone('America/New_York');
  expect(formatDateTime('2026-03-01T04:30:00Z')).toBe('02/28/26 11:30 PM');
});

test.each([
  [new Date(2026, 11, 25, 15, 5), '12/25/26 03:05 PM'],
  [new Date(2027, 0, 2, 0, 0), '01/02/27 12:00 AM'],
  [new Date(2027, 0, 2, 12, 0), '01/02/27 12:00 PM'],
])("a time shows in the viewer's zone (%#)", (date, text) => {
  expect(formatDateTime(date.toISOString())).toBe(text);
});

test.each([
  [0, 'USD', '$0.00'],
  [5, 'USD', '$0.05'],
  [123456, 'USD', '$1,234.56'],
  [-1999, 'USD', '-$19.99'],
  [1999, 'CAD', 'CA$19.99'],
])('%i cents in %s show as %s', (cents, currency, text) => {
  expect(formatMoney(cents, currency)).toBe(text);
});

test('a large count is grouped', () => {
  expect(formatNumber(1234567)).toBe('1,234,567');
});
