import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { createPartner } from '../../identity/partners';
import { createUser } from '../../identity/users';
import { createTestDatabase } from '../../testing/database';

const { database, discard } = await createTestDatabase();
afterAll(discard);

const person = (first_name) => ({ first_name, last_name: 'Test', email: `${randomUUID()}@mail.example` });
const addCustomer = async (tx, name, extra = {}) =>
  (
    await tx
      .insertInto('customers')
      .values({ ...person(name), ...extra })
      .returning('id')
      .execute()
  )[0].id;
const run = (transact, statement) => transact((tx) => sql.raw(statement).execute(tx));
const rowsOf = async (transact, statement) => (await run(transact, statement)).rows;
const customerNames = async (transact) =>
  (await rowsOf(transact, 'select first_name from customers order by 1')).map((row) => row.first_name);

/** A partner with two customers, and a transaction for each kind of actor. */
async function addPartner() {
  const partnerId = randomUUID();
  const system = database.as({ partnerId });
  return system(async (tx) => {
    await createPartner(tx, 'Acme');
    const [ada, bob] = [await addCustomer(tx, 'Ada'), await addCustomer(tx, 'Bob')];
    const userId = await createUser(tx, person('Sam'));
    const endUserId = await createUser(tx, { ...person('Ada'), customer_id: ada });
    const staff = database.as({ partnerId, userId });
    const endUser = database.as({ partnerId, userId: endUserId, customerId: ada });
    return { partnerId, userId, ada, bob, system, staff, endUser };
  });
}

describe('a forgotten where', () => {
  test("reaches only the partner's own rows", async () => {
    const [ours, theirs] = [await addPartner(), await addPartner()];
    await run(ours.staff, `update customers set first_name = first_name || '!'`);
    await run(ours.staff, 'delete from users');
    expect(await customerNames(ours.staff)).toEqual(['Ada!', 'Bob!']);
    expect(await customerNames(theirs.staff)).toEqual(['Ada', 'Bob']);
    expect(await rowsOf(theirs.staff, 'table admitted_users')).toHaveLength(2);
  });

  test("reaches only an end user's own customer, and cannot change the partner", async () => {
    const { endUser } = await addPartner();
    await run(endUser, `update partners set name = 'Mine'`);
    expect(await customerNames(endUser)).toEqual(['Ada']);
    expect(await rowsOf(endUser, 'select first_name from users')).toEqual([{ first_name: 'Ada' }]);
    expect(await rowsOf(endUser, 'select name from partners')).toEqual([{ name: 'Acme' }]);
  });

  test('reaches nothing without a scope, even on a connection that just had one', async () => {
    await addPartner();
    expect(await customerNames(database.as(null))).toEqual([]);
    await expect(run(database.as(null), 'table migrations')).rejects.toThrow('permission denied');
  });
});

test("a row can be neither given to another partner nor linked to that one's rows", async () => {
  const [ours, theirs] = [await addPartner(), await addPartner()];
  await expect(ours.staff((tx) => addCustomer(tx, 'Eve', { partner_id: theirs.partnerId }))).rejects.toThrow(
    'row-level security',
  );
  await expect(
    ours.staff((tx) => createUser(tx, { ...person('Eve'), customer_id: theirs.ada })),
  ).rejects.toThrow('foreign key');
});

describe('a transaction', () => {
  test('keeps its own scope among parallel ones', async () => {
    const partnerIds = Array.from({ length: 30 }, () => randomUUID());
    const read = (partnerId) => rowsOf(database.as({ partnerId }), 'select current_partner_id() as id');
    expect((await Promise.all(partnerIds.map(read))).map(([{ id }]) => id)).toEqual(partnerIds);
  });

  test('is not reported as committed when a failure inside it was swallowed', async () => {
    const { staff } = await addPartner();
    const work = staff(async (tx) => {
      await addCustomer(tx, 'Eve');
      await sql`select 1 / 0`.execute(tx).catch(() => undefined);
    });
    await expect(work).rejects.toThrow();
    expect(await customerNames(staff)).toEqual(['Ada', 'Bob']);
  });

  test('cannot be used after its end, when the connection is the owner again', async () => {
    const { staff } = await addPartner();
    const { tx } = await staff(async (tx) => ({ tx }));
    await expect(sql`table customers`.execute(tx)).rejects.toThrow('committed');
  });

  test('gets values in the same types from either database', async () => {
    const [bytes, time] = [Buffer.from([0, 255]), new Date('2026-05-05T10:00:00.123Z')];
    const { rows } = await database.as(null)((tx) =>
      sql`select ${bytes}::bytea as bytes, ${time}::timestamptz as time, 1::bigint as big`.execute(tx),
    );
    expect([rows[0].bytes.toString('hex'), rows[0].time.getTime(), rows[0].big]).toEqual([
      '00ff',
      time.getTime(),
      '1',
    ]);
  });
});

describe('the audit log', () => {
  const entries = (transact) => rowsOf(transact, 'select * from audit_log order by action');

  test('says who changed what, with only the fields that changed', async () => {
    const { staff, userId } = await addPartner();
    const id = await staff((tx) => addCustomer(tx, 'Eve'));
    await run(staff, `update customers set phone = '555', last_name = 'Test' where id = '${id}'`);
    await run(staff, `delete from customers where id = '${id}'`);

    const about = { user_id: userId, resource: 'customers', resource_id: id, customer_id: id };
    const log = await entries(staff);
    expect(log).toMatchObject([
      { ...about, action: 'create', before: null, after: { first_name: 'Eve' } },
      { ...about, action: 'delete', before: { first_name: 'Eve', phone: '555' }, after: null },
      { ...about, action: 'update' },
    ]);
    expect([log[2].before, log[2].after]).toEqual([{ phone: null }, { phone: '555' }]);
  });

  test('has nothing for a change that alters nothing, or that no person made', async () => {
    const { staff, system } = await addPartner();
    await run(staff, 'update customers set phone = phone');
    await run(system, `update customers set phone = '555'`);
    expect(await entries(staff)).toEqual([]);
  });

  test('says that a secret changed, never what it is', async () => {
    const { staff } = await addPartner();
    const id = await staff((tx) => createUser(tx, { ...person('Eve'), password_hash: 'secret one' }));
    await run(staff, `update users set password_hash = 'secret two' where id = '${id}'`);
    await run(staff, `delete from users where id = '${id}'`);

    const log = await entries(staff);
    expect(log.map(({ before, after }) => (after ?? before).password_hash)).toEqual(
      Array(3).fill('[hidden]'),
    );
    expect(JSON.stringify(log)).not.toContain('secret');
  });

  test('rolls back with its transaction', async () => {
    const { staff } = await addPartner();
    const work = staff(async (tx) => {
      await addCustomer(tx, 'Eve');
      throw new Error('Changed my mind');
    });
    await expect(work).rejects.toThrow('Changed my mind');
    expect(await entries(staff)).toEqual([]);
  });

  test("cannot be changed, emptied or written in another's name", async () => {
    const { staff } = await addPartner();
    await staff((tx) => addCustomer(tx, 'Eve'));
    const before = await entries(staff);

    await run(staff, `update audit_log set action = 'nothing'`);
    await run(staff, 'delete from audit_log');
    await expect(run(staff, 'truncate audit_log')).rejects.toThrow('permission denied');
    const forged = { user_id: randomUUID(), action: 'delete', resource: 'users', resource_id: randomUUID() };
    await expect(staff((tx) => tx.insertInto('audit_log').values(forged).execute())).rejects.toThrow(
      'row-level security',
    );
    expect(before).toHaveLength(1);
    expect(await entries(staff)).toEqual(before);
  });

  test('shows an end user only their own actions, and another partner none', async () => {
    const { staff, endUser } = await addPartner();
    await run(staff, `update customers set phone = '111'`);
    await run(endUser, `update customers set phone = '222'`);
    expect(await entries(staff)).toHaveLength(3);
    expect(await entries(endUser)).toMatchObject([{ after: { phone: '222' } }]);
    expect(await entries((await addPartner()).staff)).toEqual([]);
  });
});
