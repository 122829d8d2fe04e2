// Tries every operation of the API as everyone who should not get through, and as those who should. A new
// route needs an entry in testing/access/attempts.
import { permissionsOfRole } from '@patchbay/shared-api/rules';
import { obeyCommands, switchToken } from './switch/testing/phones';
import type { Role } from './testing/access/Attempt';
import { attempts } from './testing/access/attempts';
import { stripeWebhook } from './testing/access/attempts/payments';
import { operatorAttempts, operatorToken, releaseSample } from './testing/access/attempts/remotes';
import { switchAttempts } from './testing/access/attempts/switch';
import { callersOf } from './testing/access/callers';
import { furnish, needsOf } from './testing/access/holdings';
import { startWholeApi } from './testing/access/wholeApi';
import type { Client, Method } from './testing/client';
import type { TestPartner } from './testing/testServer';

const { server, paths, operations } = await startWholeApi();
const { caller, declarationOf, rowsOf, templateOf } = callersOf(server, paths);

// Stated apart from the routes, so that one which names the wrong permission fails.
test.each([
  [
    'support',
    /^(Catalogue|Rating|Invoices|Payments|Overdue|Webhooks) |\/partner\/(users|api_keys)|tax_rates|DELETE \/v2\/customers\/\{customer_id\}$/,
  ],
  [
    'billing',
    /\/(voicemail|fax)\/|recording|credentials|reveal|^(Lines|Extensions|Office|Devices|Webhooks) [^G]|\/partner\/(users|api_keys)/,
  ],
] as const)('the role %s is kept from what is not its business', (role, closed) => {
  const matching = forPeople.filter((operation) =>
    closed.test(`${declarationOf(operation).tags[0]} ${operation}`),
  );
  const needs = (operation: string) => declarationOf(operation)['x-permission'];
  expect(matching.length).toBeGreaterThan(50);
  expect(matching.filter((operation) => permissionsOfRole[role].includes(needs(operation)))).toEqual([]);
});

test('no attempt is for an operation that does not exist', () => {
  expect(operations).toEqual(
    expect.arrayContaining(Object.keys({ ...attempts, ...switchAttempts, ...operatorAttempts })),
  );
});

describe.each(Object.entries(switchAttempts))('%s', (operation, attempt) => {
  test('admits the switch, and no person', async () => {
    const call = caller(operation, attempt);
    const owner = await furnish(await server.addPartner(), needsOf(operation, attempt));
    const body = await attempt.body?.(owner, server);
    const nearMisses = [undefined, `${switchToken}x`, switchToken.slice(0, -1)].map(server.client);
    for (const client of [...nearMisses, owner.endUser, owner.partner.staff]) {
      expect((await call(client, owner.ids, body)).status).toBe(401);
    }
    expect((await call(server.client(switchToken), owner.ids, body)).status).toBeLessThan(300);
  });
});

let stopObeying: (() => Promise<void>) | undefined;
afterEach(() => stopObeying?.());

// Every call that the rival makes is a read or is refused, so one serves for all operations.
const rival = await furnish(await server.addPartner('Rival Voice'));

// An operation that waits for its mail would otherwise wait for that of every test before it.
afterEach(() => server.database.owner.deleteFrom('jobs').where('run_at', 'is not', null).execute());

test.each(Object.entries(operatorAttempts))(
  "%s admits the operator, and no other remote's team",
  async (operation, given) => {
    const body = typeof given === 'function' ? await given(rival, server) : given;
    const [method, path] = operation
      .replace('{remote}', 'mf-sample')
      .replace('{switch_name}', 'east')
      .replace('{partner_id}', rival.partner.partnerId)
      .split(' ') as [Method, string];
    const statusFor = async (client: Client) => (await client.send(method, path, body)).status;
    const operator = server.client(operatorToken);
    await releaseSample(server);

    const nearMisses = [undefined, `${operatorToken}x`, switchToken].map(server.client);
    for (const client of [...nearMisses, rival.endUser, rival.partner.staff])
      expect(await statusFor(client)).toBe(401);
    const otherTeam = server.client((await operator.post('/operator/v1/remotes/mf-other/tokens')).token);
    if (/\/remote(s|_log)$/.test(path))
      expect(JSON.stringify(await otherTeam.get(path))).not.toContain('mf-sample');
    else expect(await statusFor(otherTeam)).toBe(403);
    expect(await statusFor(operator)).toBeLessThan(300);
  },
);

const forPeople = operations.filter(
  (operation) =>
    !(operation in switchAttempts || operation in operatorAttempts || operation === stripeWebhook),
);
const collections = forPeople.filter(
  (operation) => operation.startsWith('GET') && !templateOf(operation).includes('{'),
);

async function withNeighbour(partner: TestPartner) {
  return { partner, neighbour: await partner.signInAs({ customer_id: (await partner.add.customer()).id }) };
}

async function callerOf(operation: string) {
  const attempt = attempts[operation];
  if (!attempt) throw new Error(`Say how to try ${operation} in testing/access/attempts.`);
  return caller(operation, {
    ...attempt,
    query: (await attempt.signedQuery?.(rival, server)) ?? attempt.query,
  });
}

describe('whatever one customer has makes no difference to anyone but its own staff', () => {
  const seen: Record<'before' | 'after', Record<string, unknown[]>> = { before: {}, after: {} };
  beforeAll(async () => {
    const { partner, neighbour } = await withNeighbour(await server.addPartner());
    const readers = [partner.staff, neighbour, rival.partner.staff];
    const calls = await Promise.all(collections.map(callerOf));
    const readAll = async (into: Record<string, unknown[]>) => {
      for (const [index, call] of calls.entries())
        into[collections[index]] = await Promise.all(
          readers.map(async (reader) => (await call(reader, rival.ids)).body),
        );
    };
    await readAll(seen.before);
    await furnish(partner);
    await readAll(seen.after);
  });

  test.each(collections)('%s', (operation) => {
    const [before, [staffSees, ...othersSee]] = [seen.before[operation], seen.after[operation]];
    const { forAllCustomers, ignoresHoldings } = attempts[operation];
    expect(othersSee).toEqual([forAllCustomers ? staffSees : before[1], before[2]]);
    if (ignoresHoldings) expect(staffSees).toEqual(before[0]);
    else expect(staffSees).not.toEqual(before[0]);
  });
});

async function newScene(needs?: string) {
  const { partner, neighbour } = await withNeighbour(await server.addPartner());
  return { partner, neighbour, owner: await furnish(partner, needs) };
}
const forReading = await newScene();

test.each(forPeople)('%s admits only those it should', async (operation) => {
  const call = await callerOf(operation);
  const attempt = attempts[operation];
  const may = (role: Role) => attempt.allowed.includes(role);
  const template = templateOf(operation);
  const namesAnItem = template.includes('{');
  const needs = needsOf(operation, attempt);
  const { partner, neighbour, owner } = operation.startsWith('GET') ? forReading : await newScene(needs);

  const roles: [Role, Client][] = [
    ['noOne', server.client()],
    ['endUser', owner.endUser],
    ['readOnly', await partner.signInAs({ role: 'read_only' })],
    ['staff', partner.staff],
  ];
  const permission = declarationOf(operation)['x-permission'];
  const limited = await Promise.all(
    (['support', 'billing'] as const).map(async (role) => ({
      role,
      client: await partner.signInAs({ role }),
      isAllowed: !permission || permissionsOfRole[role].includes(permission),
    })),
  );
  const body = await attempt.body?.(owner, server);
  const rivalBody = await attempt.body?.(rival, server);
  const untouched = await rowsOf(partner.partnerId);
  const expectRefusal = async (who: string, status: number, ...request: Parameters<typeof call>) =>
    expect({ who, status: (await call(...request)).status }).toEqual({ who, status });

  for (const [role, client] of roles.filter(([role]) => !may(role))) {
    await expectRefusal(role, role === 'noOne' ? 401 : 403, client, owner.ids, body);
  }
  for (const { role, client } of limited.filter(({ isAllowed }) => !isAllowed))
    await expectRefusal(role, 403, client, owner.ids, body);
  if (!may('noOne')) await expectRefusal('the switch', 401, server.client(switchToken), owner.ids, body);
  if (!may('noOne')) await expectRefusal('the operator', 401, server.client(operatorToken), owner.ids, body);
  if (namesAnItem) {
    await expectRefusal('another reseller', 404, rival.partner.staff, owner.ids, rivalBody);
    await expectRefusal('another customer', may('endUser') ? 404 : 403, neighbour, owner.ids, body);
  }
  for (const [name, id] of Object.entries(rival.ids)) {
    const borrowed = { ...rival.ids, [name]: owner.ids[name] };
    if (template.includes(`{${name}}`)) {
      await expectRefusal(
        `another reseller, with ${name} in the path`,
        404,
        rival.partner.staff,
        borrowed,
        rivalBody,
      );
    }
    if (JSON.stringify(rivalBody)?.includes(id)) {
      expect(owner.ids).toHaveProperty(name);
      const borrowing = JSON.parse(JSON.stringify(rivalBody).replaceAll(id, owner.ids[name]));
      await expectRefusal(
        `another reseller, with ${name} in the body`,
        422,
        rival.partner.staff,
        rival.ids,
        borrowing,
      );
    }
  }
  expect(await rowsOf(partner.partnerId)).toEqual(untouched);

  if (operation.includes('/control/')) stopObeying = obeyCommands(server);
  // Last, since they change things. That they succeed shows that the refusals were about who asked.
  for (const [role, client] of roles.filter(([role]) => may(role))) {
    const holder = attempt.removes && role === 'staff' ? await furnish(partner, needs) : owner;
    const ids = attempt.aboutCaller
      ? { ...holder.ids, user_id: (await client.get('/v2/me')).identity }
      : holder.ids;
    const ownBody = attempt.singleUse ? await attempt.body?.(holder, server) : body;
    const { status, body: answer } = await call(
      client,
      ids,
      (await attempt.callerBody?.(client, server)) ?? ownBody,
    );
    expect({ role, refusal: status < 300 ? undefined : answer }).toEqual({ role, refusal: undefined });
  }
  // The owner's call may have used the item up, so a write is only expected to get past the check of who asks.
  for (const { role, client } of limited.filter(({ isAllowed }) => permission && isAllowed)) {
    const ids = attempt.aboutCaller ? { user_id: (await client.get('/v2/me')).identity } : owner.ids;
    const { status } = await call(client, ids, body);
    const usedUp = operation.startsWith('GET')
      ? []
      : attempt.narrows && role === 'billing'
        ? [403]
        : [404, 409, 422];
    expect({ role, isAdmitted: status < 300 || usedUp.includes(status) }).toEqual({ role, isAdmitted: true });
  }
});
