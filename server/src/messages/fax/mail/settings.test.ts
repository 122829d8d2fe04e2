import { readConfig } from '../../../core/config';

test('nothing listens until a domain is set, and then only on loopback', () => {
  expect(readConfig({ PATCHBAY_FAX_PORT: '25' })).toMatchObject({
    faxDomain: undefined,
    faxListener: undefined,
  });
  expect(readConfig({}, true)).toMatchObject({ faxDomain: 'fax.patchbay.example', faxListener: undefined });
  expect(readConfig({ PATCHBAY_FAX_DOMAIN: 'Fax.Acme.example' })).toMatchObject({
    faxDomain: 'fax.acme.example',
    faxListener: { host: '127.0.0.1', port: 2525, relays: ['127.0.0.1', '::1'], dnsServers: [] },
  });
});

test('a DNS server may have a port', () => {
  const dnsServers = ['192.0.2.53', '192.0.2.53:5353', '2001:db8::53', '[2001:db8::53]:5353'];
  const env = { PATCHBAY_FAX_DOMAIN: 'fax.acme.example', PATCHBAY_FAX_DNS: dnsServers.join() };
  expect(readConfig(env).faxListener).toMatchObject({ dnsServers });
});

test.each([
  ['PATCHBAY_FAX_DOMAIN', '@fax.acme.example'],
  ['PATCHBAY_FAX_DOMAIN', 'https://fax.acme.example'],
  ['PATCHBAY_FAX_DOMAIN', 'fax'],
  ['PATCHBAY_FAX_PORT', 'smtp'],
  ['PATCHBAY_FAX_RELAYS', 'mx.acme.example'],
  ['PATCHBAY_FAX_DNS', 'dns.acme.example'],
  ['PATCHBAY_FAX_DNS', '192.0.2.53:0'],
])('%s=%s stops the start', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(`${name} must be`);
});
