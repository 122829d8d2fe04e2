// Tries every operation as an office's own administrator, and as staff who view a customer's area.
import { officeRights, permissionsOfViewer } from '@patchbay/shared-api/rules';
import { attempts } from './testing/access/attempts';
import { callersOf } from './testing/access/callers';
import { furnish, needsOf } from './testing/access/holdings';
import { startWholeApi } from './testing/access/wholeApi';

const { server, paths, operations } = await startWholeApi();
const { caller, declarationOf, rowsOf, templateOf } = callersOf(server, paths);

const signedIn = operations.filter((operation) => declarationOf(operation)['x-permission']);
const accessOf = (operation: string) => declarationOf(operation)['x-access'];
const ofOffice = signedIn.filter((operation) => accessOf(operation) === 'office');
const isRead = (operation: string) => operation.startsWith('GET');

async function office(needs?: string) {
  const partner = await server.addPartner();
  const holdings = await furnish(partner, needs);
  const { customer_id } = holdings.ids;
  const allow = (office_rights: readonly string[], id = customer_id) =>
    partner.staff.put(`/v2/customers/${id}`, { office_rights });
  const other = await partner.add.customer();
  await allow(officeRights);
  await allow(officeRights, other.id);
  const administrator = { is_business_user: true, is_office_admin: true };
  return {
    ...holdings,
    allow,
    administrator: await partner.signInAs({ customer_id, ...administrator }),
    colleague: await partner.signInAs({ customer_id, is_business_user: true }),
    neighbour: await partner.signInAs({ customer_id: other.id, ...administrator }),
  };
}

const shared = await office();

describe("an office's administrator", () => {
  test('changes only what costs nothing', () => {
    const changed = ofOffice
      .filter((operation) => !isRead(operation))
      .map((operation) => /\/v2\/(?:customers\/\{customer_id\}\/)?(\w+)/.exec(operation)[1]);
    expect([...new Set(changed)].sort()).toEqual([
      'devices',
      'extensions',
      'hold_music',
      'menus',
      'queues',
      'ring_groups',
      'schedules',
      'shared_mailboxes',
      'user_groups',
      'users',
    ]);
  });

  test.each(signedIn.filter((operation) => accessOf(operation) === 'staff'))(
    'is refused %s',
    async (operation) => {
      expect((await caller(operation, attempts[operation])(shared.administrator, shared.ids)).status).toBe(
        403,
      );
    },
  );

  test.each(ofOffice)('alone of the end users may %s', async (operation) => {
    const attempt = attempts[operation];
    const call = caller(operation, attempt);
    const scene = isRead(operation) ? shared : await office(needsOf(operation, attempt));
    const { ids, partner, administrator } = scene;
    // Only staff give an extension its line.
    const body = /^PUT.*extensions/.test(operation)
      ? { display_name: 'Renamed' }
      : await attempt.body?.(scene, server);
    const needs = declarationOf(operation)['x-permission'];

    await scene.allow(needs === 'office.view' ? [] : officeRights.filter((right) => right !== needs));
    expect((await call(administrator, ids, body)).status).toBe(403);
    await scene.allow(officeRights);

    const untouched = await rowsOf(partner.partnerId);
    expect((await call(scene.colleague, ids, body)).status).toBe(403);
    if (templateOf(operation).includes('{'))
      expect((await call(scene.neighbour, ids, body)).status).toBe(404);
    expect(await rowsOf(partner.partnerId)).toEqual(untouched);

    const { status, body: answer } = await call(administrator, ids, body);
    expect(status < 300 ? undefined : answer).toBeUndefined();
    // A table that they could not read would not fail, but leave something out.
    if (isRead(operation) && templateOf(operation).includes('{') && !Buffer.isBuffer(answer))
      expect(withoutMoney(answer)).toEqual(withoutMoney((await call(partner.staff, ids)).body));
  });
});

function withoutMoney(answer: object) {
  return JSON.parse(
    JSON.stringify(answer, (key, value) => (/balance|amount_owed/.test(key) ? undefined : value)),
  );
}

describe.each(['owner', 'support', 'billing', 'read_only'] as const)(
  'staff of the role %s who view a customer',
  (role) => {
    test('read what both they and the customer may, and change nothing', async () => {
      const { partner, ids } = shared;
      const staff = await partner.signInAs({ role });
      const viewer = server.client(
        (await staff.post(`/v2/customers/${ids.customer_id}/view_as`)).access_token,
      );
      const withoutLog = async () =>
        (await rowsOf(partner.partnerId)).filter(({ row }) => !row.includes(',open'));
      const untouched = await withoutLog();
      const held = permissionsOfViewer(role, officeRights);
      const personal = /two_step|\/ext\/user\//;

      const outcomes = [];
      const expected = [];
      for (const operation of signedIn.filter((each) => each !== 'POST /v2/auth/logout')) {
        const attempt = attempts[operation];
        const body = /^POST \/v2\/(links|remote_uses|remote_failures)$/.test(operation)
          ? await attempt.body(shared, server)
          : undefined;
        const { status } = await caller(operation, attempt)(viewer, ids, body);
        const isOpen =
          (isRead(operation) || body !== undefined) &&
          accessOf(operation) !== 'staff' &&
          held.includes(declarationOf(operation)['x-permission']) &&
          !personal.test(operation);
        outcomes.push(`${operation} ${status < 300 ? 'answers' : status}`);
        expected.push(`${operation} ${isOpen ? 'answers' : 403}`);
      }
      expect(outcomes).toEqual(expected);
      expect(await withoutLog()).toEqual(untouched);
    });
  },
);
