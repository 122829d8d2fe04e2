import { formatMac, parseMac } from './mac';

test.each([
  '80:5E:C0:0A:0B:01',
  '80-5e-c0-0a-0b-01',
  '805e.c00a.0b01',
  ' 80 5E C0 0A 0B 01\r',
  '805ec00a0b01',
])('%j is read as the same MAC', (spelling) => expect(parseMac(spelling)).toBe('805EC00A0B01'));

test.each(['', '805EC00A0B0', '805EC00A0B012', '805EC00A0B0G', '80/5E/C0/0A/0B/01', '805EC00A0Bﬀ'])(
  '%j is not a MAC',
  (text) => expect(parseMac(text)).toBeUndefined(),
);

test('a MAC is shown with colons', () => {
  expect(formatMac('805EC00A0B01')).toBe('80:5E:C0:0A:0B:01');
});
