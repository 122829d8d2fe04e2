import sharp from 'sharp';
import { startTestServer } from '../../testing/testServer';
import { proveHostOf } from '../testing/hosts';
import { colleague, png } from '../testing/people';

const server = await startTestServer({ env: { PATCHBAY_API_URL: 'https://api.example' } });
const anyone = server.client();
const settings = '/v2/partner/settings';

test.each([
  ...[
    'PORTAL.example',
    'portal.example.',
    'api.example',
    'localhost',
    '127.0.0.1',
    'a.example/x',
    'a.example:81',
  ].map((host) => ['login_host', host]),
  ['color', 'teal'],
  ['default_state', 'ON'],
  ['default_timezone', 'Mars/Base'],
])('%s cannot be %s', async (field, value) => {
  const { staff } = await server.addPartner();
  const { status, body } = await staff.send('PUT', settings, { [field]: value });
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});

test('a change leaves the rest, except the state of another country', async () => {
  const { staff } = await server.addPartner();
  const before = await staff.get(settings);
  expect(await staff.put(settings, {})).toEqual(before);
  expect(await staff.put(settings, { default_country: 'CA' })).toEqual({
    ...before,
    default_country: 'CA',
    default_state: null,
  });
});

test("mail bears the brand and the host of its recipient's own partner", async () => {
  const [teal, plain] = [await server.addPartner('Teal'), await server.addPartner('Plain')];
  await teal.staff.put(settings, { support_email: 'help@teal.example' });
  await proveHostOf(server, teal.staff, 'mail.teal.example');
  const invite = async ({ staff }) =>
    (await server.mailTo((await staff.post('/v2/partner/users', colleague())).email))[0];

  expect(await invite(teal)).toMatchObject({
    sender: 'Teal',
    replyTo: 'help@teal.example',
    text: expect.stringContaining('https://mail.teal.example/pages/auth/reset-password?'),
  });
  expect((await invite(plain)).text).toContain('https://portal.example/pages/');
});

test('a logo is public until it is removed', async () => {
  const { staff } = await server.addPartner();
  await staff.put('/v2/partner/logo', png);
  const { wllogo } = await staff.get('/v2/me');
  expect(await anyone.send('GET', wllogo)).toMatchObject({
    status: 200,
    headers: { 'content-type': 'image/png' },
  });
  await staff.delete('/v2/partner/logo');
  expect((await anyone.send('GET', wllogo)).status).toBe(404);
});

test.each([
  ['SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 'PNG, JPEG or WebP'],
  ['cut off', png.subarray(0, 45), 'PNG, JPEG or WebP'],
  ['too heavy', Buffer.concat([png, Buffer.alloc(200_000)]), '200 kB'],
  ['too wide', await sharp(png).resize(2049, 1).toBuffer(), '2048 pixels'],
])('a logo that is %s is refused', async (_case, file, reason) => {
  const { staff } = await server.addPartner();
  expect((await staff.send('PUT', '/v2/partner/logo', file)).body.errors.file).toContain(reason);
});

test('recipients hear once of each event that is switched on and has committed', async () => {
  const { staff, add } = await server.addPartner();
  const notification_emails = ['ops@acme.example', 'OPS@acme.example', 'boss@acme.example'];
  await staff.put(settings, { notification_emails, notification_events: ['new_customer'] });
  const { email } = await add.customer();
  await expect(add.customer({ email })).rejects.toThrow('409');
  await add.number();
  await staff.put(settings, { notification_events: ['number_bought'] });
  await add.customer();
  const { number_display } = await add.number();

  for (const to of ['ops@acme.example', 'boss@acme.example']) {
    const subjects = (await server.mailTo(to)).map(({ subject }) => subject);
    expect(subjects.sort()).toEqual(['New customer: Ada Núñez', `Number bought: ${number_display}`]);
  }
});
