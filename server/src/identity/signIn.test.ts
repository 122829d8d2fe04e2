import { randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import { decodeJwt, UnsecuredJWT } from 'jose';
import { sql } from 'kysely';
import { startTestServer } from '../testing/testServer';
import { hashPassword } from './passwords';
import { Sessions } from './Sessions';
import { countAttempt } from './throttle';
import { createUser } from './users';

const server = await startTestServer();
const { owner } = server.database;
const password = 'Correct-horse1';
const password_hash = await hashPassword(password);
const ada = { first_name: 'Ada', last_name: 'Núñez' };

async function addAccount({ customer, ...user } = {}) {
  const { partnerId, transact } = await server.addPartner('Acme Voice');
  const email = `Ada.${randomUUID()}@acme.example`;
  return transact(async (tx) => {
    const insert = tx.insertInto('customers').values({ ...ada, email, ...customer });
    const customerId = customer && (await insert.returning('id').executeTakeFirstOrThrow()).id;
    const userId = await createUser(tx, { ...ada, email, password_hash, customer_id: customerId, ...user });
    return { email, partnerId, userId, customerId };
  });
}

const attempt = (payload, remoteAddress = '127.0.0.1') =>
  server.app.inject({ method: 'POST', url: '/auth', payload, remoteAddress });
const signIn = async (email, extra = {}) =>
  (await server.client().post('/auth', { email, password, ...extra })).access_token;
const statusWith = async (token) => (await server.client(token).send('GET', '/v2/me')).status;

describe('signing in', () => {
  test('a password is kept as a salted argon2id hash', async () => {
    const { userId } = await addAccount();
    const stored = await owner.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
    expect(stored.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(await hashPassword(password)).not.toBe(stored.password_hash);
  });

  test('the token says who signed in, as /v2/me does, however the address was typed', async () => {
    const { email, userId, partnerId } = await addAccount();
    const token = await signIn(` ${email.toUpperCase()} `);
    const identity = {
      ...ada,
      email,
      identity: userId,
      entity: 'reseller',
      entity_id: partnerId,
      role: 'owner',
      permissions: expect.arrayContaining(['team.view', 'customers.delete']),
      read_only: false,
      wlname: 'Acme Voice',
      timezone: null,
      wlinit: 'AV',
      partner_mark: expect.any(Number),
      wlcolor: null,
      wllogo: null,
    };
    const standard = { jti: expect.any(String), iat: expect.any(Number), exp: expect.any(Number) };
    expect(decodeJwt(token)).toEqual({ ...identity, ...standard });
    expect(await server.client(token).get('/v2/me')).toEqual(identity);
  });

  test.each([
    [undefined, 12],
    [false, 12],
    [true, 30 * 24],
  ])('with remember %s, the token and its session last %i hours', async (remember, hours) => {
    const { jti, iat, exp } = decodeJwt(await signIn((await addAccount()).email, { remember }));
    const session = await owner.selectFrom('sessions').selectAll().where('id', '=', jti).executeTakeFirst();
    expect(Math.round((exp - iat) / 3600)).toBe(hours);
    expect(Math.floor(session.expires_at.getTime() / 1000)).toBe(exp);
  });

  test('a wrong password, an unknown address and an account with no password look alike', async () => {
    const answers = [
      await attempt({ email: (await addAccount()).email, password: password.toLowerCase() }),
      await attempt({ email: 'nobody@acme.example', password }),
      await attempt({ email: (await addAccount({ password_hash: undefined })).email, password }),
    ];
    for (const answer of answers) {
      expect(answer.json()).toMatchObject({ status: 401, detail: 'Wrong username or password' });
    }
  });

  test('an address belongs to one user, whatever its case or partner', async () => {
    const { email } = await addAccount();
    await expect(addAccount({ email: email.toLowerCase() })).rejects.toMatchObject({
      status: 409,
      errors: { email: expect.any(String) },
    });
  });
});

describe('a token', () => {
  test('is revoked by signing out, which leaves other sign-ins alone', async () => {
    const { email } = await addAccount({ role: 'read_only' });
    const [first, second] = [await signIn(email), await signIn(email)];
    await server.client(first).post('/v2/auth/logout');
    expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
  });

  test('cannot be forged', async () => {
    const account = await addAccount({ role: 'read_only' });
    const token = await signIn(account.email);
    const [header, , signature] = token.split('.');
    const raised = Buffer.from(JSON.stringify({ ...decodeJwt(token), read_only: false }));
    const forgeries = [
      `${header}.${raised.toString('base64url')}.${signature}`,
      new UnsecuredJWT(decodeJwt(token)).encode(),
      await new Sessions(server.database, 'another secret').open(account, false),
      decodeJwt(token).jti,
      'a.b.c',
    ];
    expect(await Promise.all(forgeries.map(statusWith))).toEqual(forgeries.map(() => 401));
  });

  test('ends at its own expiry', async () => {
    const token = await signIn((await addAccount()).email);
    const keepTimers = ['nextTick', 'queueMicrotask', 'setImmediate', 'setTimeout', 'clearTimeout'];
    jest.useFakeTimers({ now: (decodeJwt(token).exp + 1) * 1000, doNotFake: keepTimers });
    expect(await statusWith(token).finally(() => jest.useRealTimers())).toBe(401);
    expect(await statusWith(token)).toBe(200);
  });

  test('ends with its session, which the next sign-in clears away', async () => {
    const { email, userId } = await addAccount();
    const token = await signIn(email);
    await sql`update sessions set expires_at = now() - interval '1 hour' where user_id = ${userId}`.execute(
      owner,
    );
    expect(await statusWith(token)).toBe(401);

    await signIn(email);
    expect(
      await owner.selectFrom('sessions').select('id').where('user_id', '=', userId).execute(),
    ).toHaveLength(1);
  });

  test.each([true, false])('issued with read_only %s follows the database when that changes', async (was) => {
    const { email, userId } = await addAccount({ role: was ? 'read_only' : 'owner' });
    const client = server.client(await signIn(email));
    const customer = { ...ada, email: 'ada@mail.example', portal_access: false };
    const write = async () => (await client.send('POST', '/v2/customers', customer)).status;

    expect(await write()).toBe(was ? 403 : 201);
    await owner
      .updateTable('users')
      .set({ role: was ? 'owner' : 'read_only' })
      .where('id', '=', userId)
      .execute();
    expect(await write()).toBe(was ? 201 : 403);
    expect((await client.get('/v2/customers')).total).toBe(1);
  });
});

describe('an end user', () => {
  test.each([
    [{ status: 'enabled' }, 200],
    [{ status: 'suspended' }, 200],
    [{ status: 'disabled' }, 401],
    [{ status: 'pending' }, 401],
    [{ status: 'deleted' }, 401],
    [{ portal_access: false }, 401],
  ])('whose customer gets %j meets %i, at sign-in and with an earlier token', async (change, status) => {
    const { email, customerId } = await addAccount({ customer: {} });
    const token = await signIn(email);
    await owner.updateTable('customers').set(change).where('id', '=', customerId).execute();
    expect((await attempt({ email, password })).statusCode).toBe(status);
    expect(await statusWith(token)).toBe(status);
  });

  test('is known by their customer, and kept out of staff routes', async () => {
    const { email, customerId } = await addAccount({ customer: {} });
    const client = server.client(await signIn(email));
    expect(await client.get('/v2/me')).toMatchObject({ entity: 'customer', entity_id: customerId });
    expect((await client.send('GET', '/v2/customers')).status).toBe(403);
  });
});

describe('throttling', () => {
  const guess = async (email, times) => {
    const spellings = Array.from({ length: times }, (_, at) => (at % 2 ? email : ` ${email.toUpperCase()}`));
    const answers = await Promise.all(spellings.map((typed) => attempt({ email: typed, password: 'guess' })));
    return answers.map(({ statusCode }) => statusCode).sort();
  };
  const tenJudged = Array(10).fill(401);

  test('of a burst of guesses only ten are judged, whether or not the account exists', async () => {
    for (const email of [(await addAccount()).email, 'stranger@acme.example']) {
      expect(await guess(email, 25)).toEqual([...tenJudged, ...Array(15).fill(429)]);
    }
  });

  test('even the right password then has to wait, but only from that place', async () => {
    const { email } = await addAccount();
    await guess(email, 10);
    const refusal = await attempt({ email, password });
    expect(refusal.json()).toMatchObject({ status: 429, detail: expect.stringMatching(/in \d+ minutes/) });
    expect(Number(refusal.headers['retry-after'])).toBeGreaterThan(0);
    expect(Number(refusal.headers['retry-after'])).toBeLessThanOrEqual(15 * 60);
    expect((await attempt({ email, password }, '127.0.0.2')).statusCode).toBe(200);
  });

  test('guesses from many places share a limit of a hundred', async () => {
    const { email } = await addAccount();
    const shared = { key: `sign-in ${email.toLowerCase()}`, attempts: 100 };
    await countAttempt(server.database.as(null), Array(99).fill(shared));
    expect((await attempt({ email, password: 'guess' }, '127.0.0.3')).statusCode).toBe(401);
    expect((await attempt({ email, password: 'guess' }, '127.0.0.4')).statusCode).toBe(429);
  });

  test('signing in starts the count again', async () => {
    const { email } = await addAccount();
    await guess(email, 9);
    await signIn(email);
    expect(await guess(email, 11)).toEqual([...tenJudged, 429]);
  });

  test('so does waiting, and old counts are cleared away', async () => {
    const { email } = await addAccount();
    await guess(email, 11);
    await guess('passer-by@acme.example', 1);
    await sql`update attempts set resets_at = now() - interval '1 second'`.execute(owner);

    expect(await guess(email, 11)).toEqual([...tenJudged, 429]);
    const counts = await owner.selectFrom('attempts').select('count').orderBy('count').execute();
    expect(counts).toEqual([{ count: 10 }, { count: 11 }]);
  });
});
