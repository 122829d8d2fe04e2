import { byUsername, changesBetween, registrationOf } from './registrations';

const contact = { Endpoint: 'ann', UserAgent: 'Phone/1', ExpirationTime: '1772339400' };

test.each([
  ['sip:ann@192.0.2.7:5062;transport=TCP;x-ast-orig-host=10.0.0.2:5060', 5062, 'TCP'],
  ['sip:192.0.2.7', 5060, 'udp'],
])('the contact %s is a registration', (Uri, port, transport) => {
  expect(registrationOf({ ...contact, Uri })).toEqual([
    {
      username: 'ann',
      ip: '192.0.2.7',
      port,
      transport,
      user_agent: 'Phone/1',
      expires_at: '2026-03-01T04:30:00.000Z',
    },
  ]);
});

test("the trunk's contact is none", () => {
  expect(registrationOf({ Endpoint: 'trunk', Uri: 'sip:192.0.2.1:5060', ExpirationTime: '0' })).toEqual([]);
});

test('only the accounts that have changed are reported, each with all of its phones', () => {
  const phone = (username, ip = '192.0.2.1', expires_at = '2026-03-01T04:30:00.000Z') => ({
    username,
    ip,
    expires_at,
  });
  const [account, edited] = [{}, {}];
  const renewed = phone('two', '192.0.2.2', '2026-03-01T05:30:00.000Z');
  const before = byUsername(
    [phone('same'), phone('gone'), phone('two'), phone('two', '192.0.2.2'), phone('enabled again')],
    () => account,
  );
  const now = byUsername(
    [phone('same'), phone('two'), renewed, phone('enabled again'), phone('new')],
    (username) => (username === 'enabled again' ? edited : account),
  );
  expect(changesBetween(before, now)).toEqual({
    online: [phone('two'), renewed, phone('enabled again'), phone('new')],
    offline: ['gone'],
  });
  expect(changesBetween(now, now)).toEqual({ online: [], offline: [] });
});
