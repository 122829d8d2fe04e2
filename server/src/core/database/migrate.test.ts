import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { createPartner } from '../../identity/partners';
import { createTestDatabase, silentLog } from '../../testing/database';
import { prepareAppRole } from './appRole';
import { migrate } from './migrate';
import { openPostgres } from './postgres';
import { readMigrations, readSqlFiles, readSummaries } from './sqlFiles';

const { database, discard } = await createTestDatabase();
afterAll(discard);

const serverUrl = process.env.TEST_DATABASE_URL;
const run = async (statement, db = database.owner) => (await sql.raw(statement).execute(db)).rows;
const startError = (pattern) => ({ name: 'StartError', message: expect.stringMatching(pattern) });
const uniqueName = () => `patchbay_test_${randomUUID().slice(0, 8)}`;

describe('migrations', () => {
  const withNew = (...texts) => [
    ...readMigrations(),
    ...texts.map((text, at) => ({ name: `900${at}_new.sql`, text, checksum: text })),
  ];
  const additive = '-- Older servers can keep running.\ncreate table notes (id int)';
  afterEach(() => run(`delete from migrations where name like '900%'; drop table if exists notes`));

  test('are read in order, with the same checksum whatever the line endings', () => {
    const folder = mkdtempSync(join(tmpdir(), 'patchbay-test-'));
    writeFileSync(join(folder, '0002_b.sql'), 'select 1;\r\n');
    writeFileSync(join(folder, '0001_a.sql'), 'select 1;\n');
    writeFileSync(join(folder, '.DS_Store'), '');
    const migrations = readSqlFiles(folder);
    rmSync(folder, { recursive: true });
    expect(migrations.map(({ name }) => name)).toEqual(['0001_a.sql', '0002_b.sql']);
    expect(migrations[0].checksum).toBe(migrations[1].checksum);
  });

  test('run once, even when servers start together', async () => {
    const migrations = withNew('create table notes (id int)', 'insert into notes values (1)');
    await Promise.all([1, 2, 3].map(() => migrate(database.owner, migrations)));
    expect(await run('table notes')).toEqual([{ id: 1 }]);
  });

  test('one that fails leaves nothing of itself, and can be run again when mended', async () => {
    const [create, insert] = ['create table notes (id int)', 'insert into notes values (1)'];
    await expect(migrate(database.owner, withNew(create, `${insert}; select 1 / 0`))).rejects.toMatchObject(
      startError(/9001_new.sql failed.*division by zero/),
    );
    expect(await run('table notes')).toEqual([]);
    await migrate(database.owner, withNew(create, insert));
    expect(await run('table notes')).toEqual([{ id: 1 }]);
  });

  test('one that was edited after it ran stops the start, before any other runs', async () => {
    await migrate(database.owner, withNew('select 1'));
    await expect(migrate(database.owner, withNew('select 2', 'create table notes ()'))).rejects.toMatchObject(
      startError(/9000_new.sql was edited/),
    );
    expect(await run(`select to_regclass('notes') as found`)).toEqual([{ found: null }]);
  });

  test('one that only adds lets the version before it start again', async () => {
    await migrate(database.owner, withNew(additive));
    await migrate(database.owner);
    expect(await run('table notes')).toEqual([]);
  });

  (serverUrl ? test.each : test.skip.each)(['patchbay', 'patchbay 0123456789ab'])(
    'while "%s" is connected, only one that adds is run, and the summaries are not made again',
    async (application_name) => {
      const [{ name }] = await run('select current_database() as name');
      const older = new pg.Client({
        connectionString: Object.assign(new URL(serverUrl), { pathname: name }).href,
        application_name,
      });
      await older.connect();
      try {
        const refusal = startError(/Another version.*Stop its servers first/);
        await expect(migrate(database.owner, withNew(additive, 'drop table notes'))).rejects.toMatchObject(
          refusal,
        );
        expect(await run(`select to_regclass('notes') as found`)).toEqual([{ found: null }]);
        await expect(migrate(database.owner, readMigrations(), [])).rejects.toMatchObject(refusal);
        await migrate(database.owner, withNew(additive));
        expect(await run('table notes')).toEqual([]);
      } finally {
        await older.end();
      }
    },
  );

  test('one that this version does not know stops the start', async () => {
    await migrate(database.owner, withNew('select 1'));
    await expect(migrate(database.owner)).rejects.toMatchObject(
      startError(/newer Patchbay \(9000_new.sql\)/),
    );
  });
});

describe('summaries', () => {
  const edited = (from, to) =>
    readSummaries().map((file) => ({
      ...file,
      text: file.text.replace(from, to),
      checksum: file.checksum + to,
    }));
  const columns = async () => (await run(`select columns_of('customers_summary') as names`))[0].names;
  const identity = () => run(`select 'customers_summary'::regclass::oid`);
  afterEach(() => migrate(database.owner));

  test('are left alone while their files are', async () => {
    const before = await identity();
    await migrate(database.owner);
    expect(await identity()).toEqual(before);
  });

  test('get a field that is added to them, for the rows that exist and those to come', async () => {
    const transact = database.as({ partnerId: randomUUID() });
    const add = (last_name) =>
      transact((tx) =>
        tx.insertInto('customers').values({ first_name: 'A', last_name, email: 'a@b.example' }).execute(),
      );
    await transact((tx) => createPartner(tx, 'Acme'));
    await add('Before');
    await migrate(
      database.owner,
      readMigrations(),
      edited('{lines_in_service}', '{lines_in_service, last_name}'),
    );
    await add('Later');
    expect(await run('select last_name from customers_summary order by 1')).toEqual([
      { last_name: 'Before' },
      { last_name: 'Later' },
    ]);
  });

  test('stay as they were if a file fails', async () => {
    const before = await columns();
    await expect(
      migrate(database.owner, readMigrations(), edited('as is_unbilled', 'as as')),
    ).rejects.toMatchObject(startError(/10_customers.sql failed/));
    expect(await columns()).toBe(before);
  });

  test('come back after a migration has dropped them', async () => {
    const before = await columns();
    await run('call drop_summaries()');
    expect(
      await run(`select relname from pg_class where relkind = 'r' and relname ~ '_(summary|tally)$'`),
    ).toEqual([]);
    await migrate(database.owner);
    expect(await columns()).toBe(before);
  });
});

test('an unreachable database stops the start, and its password is not shown', async () => {
  const listener = createServer();
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  await expect(openPostgres(`postgres://sam:secret@127.0.0.1:${port}/db`, silentLog)).rejects.toMatchObject({
    name: 'StartError',
    message: `Cannot reach the database at DATABASE_URL: connect ECONNREFUSED 127.0.0.1:${port}.`,
  });
});

// The embedded database has one user and one connection.
(serverUrl ? describe : describe.skip)('on a PostgreSQL server', () => {
  const cleanUps = [];
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function addDatabase(options) {
    const url = Object.assign(new URL(serverUrl), { pathname: uniqueName() });
    await run(`create database ${url.pathname.slice(1)} ${options}`);
    cleanUps.push(() => run(`drop database ${url.pathname.slice(1)}`));
    return url;
  }

  async function connectAsNewUser({ rights = '', ownsDatabase = true } = {}) {
    const [username, password] = [uniqueName(), randomUUID()];
    await run(
      `create role ${username} login ${rights} password '${password}'; grant ${username} to session_user`,
    );
    cleanUps.push(() => run(`drop role if exists ${username}_app, ${username}`));
    const url = await addDatabase(ownsDatabase ? `owner ${username}` : '');
    const theirs = await openPostgres(Object.assign(url, { username, password }).href, silentLog);
    cleanUps.push(() => theirs.close());
    return { username, theirs };
  }

  test('an owner who may not create roles is told what to ask for, and that is enough', async () => {
    const { username, theirs } = await connectAsNewUser();
    const refusal = await migrate(theirs.owner).catch((error) => error);
    expect(refusal).toMatchObject(startError(/^[^\n]+ Have an administrator run: [^\n]+$/));

    await run(refusal.message.split('run: ')[1]);
    await migrate(theirs.owner);
    expect(await theirs.as(null)((tx) => run('select user', tx))).toEqual([{ user: `${username}_app` }]);
  });

  test('a user who may not create tables is told so', async () => {
    const { theirs } = await connectAsNewUser({ ownsDatabase: false });
    await expect(migrate(theirs.owner)).rejects.toMatchObject(
      startError(/^Cannot create tables: permission/),
    );
  });

  test('losing the race to create the role is no failure', async () => {
    const { username, theirs } = await connectAsNewUser({ rights: 'createrole' });
    let loser;
    await theirs.owner.transaction().execute(async (winner) => {
      await run(`create role ${username}_app; grant ${username}_app to ${username}`, winner);
      loser = prepareAppRole(theirs.owner);
      const blocked = `select from pg_stat_activity where usename = user and wait_event_type = 'Lock'`;
      while ((await run(blocked, theirs.owner)).length === 0) await sleep(10);
    });
    await loser;
    expect(await theirs.as(null)((tx) => run('select user', tx))).toEqual([{ user: `${username}_app` }]);
  });

  test('a database in another encoding stops the start', async () => {
    const url = await addDatabase(`template template0 encoding 'SQL_ASCII' locale 'C'`);
    await expect(openPostgres(url.href, silentLog)).rejects.toMatchObject(startError(/UTF8.*is SQL_ASCII/));
  });

  test('a connection that is cut fails its transaction, and the next gets a new one', async () => {
    const { theirs } = await connectAsNewUser();
    const cut = theirs.owner
      .transaction()
      .execute((tx) => run('select pg_terminate_backend(pg_backend_pid())', tx));
    await expect(cut).rejects.toThrow(/connection/i);
    expect(await run('select 1 as one', theirs.owner)).toEqual([{ one: 1 }]);
  });
});

// A restore runs the migrations and loads the rows in one transaction, in which PostgreSQL 15 and 16 refuse such a value.
test('no migration adds a value to an enum in place of making the type anew', () => {
  expect(
    readMigrations()
      .filter(({ text }) => /add\s+value/i.test(text))
      .map(({ name }) => name),
  ).toEqual([]);
});
