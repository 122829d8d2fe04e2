import { registrationOf } from './registrations';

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
