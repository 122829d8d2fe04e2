import { startTestServer } from '../../testing/testServer';
import { proveHostOf, publishHost } from '../testing/hosts';
import { colleague } from '../testing/people';

const operatorToken = 'the-operator-who-vouches-for-hosts';
const server = await startTestServer({ env: { PATCHBAY_OPERATOR_TOKEN: operatorToken } });
const operator = server.client(operatorToken);
const settings = '/v2/partner/settings';
const check = '/v2/partner/login_host/check';
const brandOn = async (host: string) => (await server.client().get(`/v2/branding?host=${host}`)).brand?.name;

async function linkHostOf({ staff }) {
  const [mail] = await server.mailTo((await staff.post('/v2/partner/users', colleague())).email);
  return /https:\/\/([^/]+)/.exec(mail.text)?.[1];
}

test('a claim has no effect, and keeps nobody from proving the host', async () => {
  const [rival, teal] = [await server.addPartner('Rival'), await server.addPartner('Teal')];
  await rival.staff.put(settings, { login_host: 'login.teal.example' });
  expect([await linkHostOf(rival), await brandOn('login.teal.example')]).toEqual([
    'portal.example',
    undefined,
  ]);

  expect(await proveHostOf(server, teal.staff, ' Login.Teal.example')).toMatchObject({
    login_host_proven: true,
    login_host_record: { type: 'TXT', name: '_patchbay.login.teal.example' },
  });
  expect(await linkHostOf(teal)).toBe('login.teal.example');
  expect(await server.client().get('/v2/branding?host=login.teal.example')).toMatchObject({
    registration: false,
    brand: { name: 'Teal' },
  });
  expect(await rival.staff.send('POST', check)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('another value') },
  });
  expect(await linkHostOf(rival)).toBe('portal.example');
});

test('a check says what is missing', async () => {
  const { staff } = await server.addPartner();
  await expect(staff.post(check)).rejects.toThrow('Save a sign-in host first');
  await staff.put(settings, { login_host: 'bare.example' });
  await expect(staff.post(check)).rejects.toThrow('_patchbay.bare.example has no TXT record');
});

test('a proof outlasts saving the same host, and not another', async () => {
  const { staff } = await server.addPartner();
  await proveHostOf(server, staff, 'first.example');
  const provenAfter = async (changes: object) => (await staff.put(settings, changes)).login_host_proven;
  expect(await provenAfter({ login_host: 'FIRST.example', name: 'Renamed' })).toBe(true);
  expect(await provenAfter({ login_host: 'second.example' })).toBe(false);
  expect([await brandOn('first.example'), await brandOn('second.example')]).toEqual([undefined, undefined]);
});

test('when a domain changes hands, the former holder loses it and is told', async () => {
  const [seller, buyer] = [await server.addPartner('Seller'), await server.addPartner('Buyer')];
  await proveHostOf(server, seller.staff, 'sold.example');
  await proveHostOf(server, buyer.staff, 'sold.example');
  expect([await brandOn('sold.example'), await linkHostOf(seller)]).toEqual(['Buyer', 'portal.example']);
  expect(await server.mailTo((await seller.staff.get('/v2/me')).email)).toMatchObject([
    { subject: 'sold.example is no longer your sign-in host' },
  ]);
});

test('the operator lists, approves and withdraws a host', async () => {
  const { staff, partnerId: partner_id } = await server.addPartner('Local');
  const host = 'acme.localhost';
  await expect(operator.post('/operator/v1/hosts/approve', { host, partner_id })).rejects.toThrow(
    'has not saved',
  );
  await staff.put(settings, { login_host: host });
  expect((await operator.get('/operator/v1/hosts')).data).toContainEqual({
    host,
    proven: false,
    partner_id,
    partner_name: 'Local',
  });

  await operator.post('/operator/v1/hosts/approve', { host, partner_id });
  expect(await brandOn(host)).toBe('Local');
  await operator.post('/operator/v1/hosts/withdraw', { host });
  expect(await brandOn(host)).toBeUndefined();
});

test('an API key cannot put a host to use', async () => {
  const { staff } = await server.addPartner();
  await publishHost(server, staff, 'keyed.example');
  const { key } = await staff.post('/v2/partner/api_keys', { name: 'CRM' });
  expect((await server.client(key).send('POST', check)).status).toBe(403);
});
