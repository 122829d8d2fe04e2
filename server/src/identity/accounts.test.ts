import { newBusinessUser } from '../business/testing/business';
import { freshEmail } from '../testing/fixtures';
import { startIdentityProvider, visitProvider } from '../testing/identityProvider';
import { tokenIn } from '../testing/mail';
import { startTestServer, type TestPartner } from '../testing/testServer';
import { colleague, password } from './testing/people';

const server = await startTestServer({ env: await startIdentityProvider() });
const visitor = server.client();
const [rival, partner] = [await server.addPartner('Rival'), await server.addPartner('Partner')];

const register = (email: string, name = 'Own') =>
  visitor.send('POST', '/v2/auth/register', { name, email, password: 'Registered-1', terms: true });
const mailFrom = async (sender: string, email: string) =>
  (await server.mailTo(email)).filter((mail) => mail.sender === sender);
const accept = async (sender: string, email: string) =>
  visitor.send('POST', '/v2/auth/reset-password', {
    token: tokenIn((await mailFrom(sender, email)).at(-1)),
    password,
  });
const resellerOf = async ({ access_token }) => (await server.client(access_token).get('/v2/me')).wlname;
const signIn = async (email: string, given = password) =>
  resellerOf(await visitor.post('/auth', { email, password: given }));
const throughProvider = async (email: string) =>
  visitor.post('/v2/auth/oidc/finish', await visitProvider(visitor, { email, email_verified: true }));

const invitations: Record<string, (by: TestPartner, email: string) => Promise<unknown>> = {
  colleague: ({ staff }, email) => staff.post('/v2/partner/users', { ...colleague(), email }),
  customer: ({ add }, email) => add.customer({ email }),
  'business user': async ({ staff, add }, email) => {
    const line = await add.line((await add.customer()).id);
    await staff.post(`/v2/customers/${line.customer_id}/users`, { ...newBusinessUser(line.id), email });
  },
  'readdressed customer': async ({ staff, add }, email) => {
    const customer = await add.customer();
    await accept((await staff.get('/v2/me')).wlname, customer.email);
    await staff.put(`/v2/customers/${customer.id}`, { email });
  },
};

describe.each(Object.entries(invitations))('an invitation as a %s', (_kind, invite) => {
  test("blocks no other reseller's, and is void once that is accepted", async () => {
    const email = freshEmail();
    await invite(rival, email);
    await invite(partner, email.toUpperCase());
    expect((await accept('Partner', email.toUpperCase())).status).toBe(204);

    expect(await accept('Rival', email)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('another account') },
    });
    expect(await signIn(email)).toBe('Partner');
  });

  test('blocks no registration, and draws no reset from it', async () => {
    const email = freshEmail();
    await invite(rival, email);
    expect((await register(email)).status).toBe(201);
    await visitor.post('/v2/auth/forgot-password', { email });
    expect((await server.mailTo(email)).map(({ subject }) => subject).sort()).toEqual([
      'Reset your Own password',
      'Welcome to Rival',
    ]);
  });

  test('is refused for an address that already signs in', async () => {
    const { email } = await partner.add.customer();
    await accept('Partner', email);
    await expect(invite(rival, email)).rejects.toThrow('409');
  });
});

test("registering with someone's address does not keep them from their own account", async () => {
  const email = freshEmail();
  await register(email, 'Squatter');
  await partner.add.customer({ email });
  await expect(throughProvider(email)).rejects.toThrow('more than one account');
  await accept('Partner', email);
  expect([await signIn(email), await resellerOf(await throughProvider(email))]).toEqual([
    'Partner',
    'Partner',
  ]);
  expect(await signIn(email, 'Registered-1')).toBe('Squatter');
});

test('a provider accepts a lone invitation, and does not choose among several', async () => {
  const [lone, contested] = [freshEmail(), freshEmail()];
  await partner.add.customer({ email: lone });
  expect(await resellerOf(await throughProvider(lone))).toBe('Partner');
  await expect(rival.add.customer({ email: lone })).rejects.toThrow('409');

  for (const { add } of [rival, partner]) await add.customer({ email: contested });
  await expect(throughProvider(contested)).rejects.toThrow('several invitations');
});

test('of two invitations that are accepted at once, one holds', async () => {
  const email = freshEmail();
  for (const { add } of [rival, partner]) await add.customer({ email });
  await server.runJobs();
  const answers = await Promise.all([accept('Rival', email), accept('Partner', email)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
});
