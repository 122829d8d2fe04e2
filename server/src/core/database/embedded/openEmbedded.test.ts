import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { migratedFolder, openFolder } from '../../../testing/database';
import { openDurably } from './durable';
import { lockFolder } from './folderLock';
import { checkpointEveryMs, vacuum } from './openEmbedded';

const cleanUps = [];
afterEach(async () => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

function temporary(folder = fs.mkdtempSync(join(tmpdir(), 'patchbay-test-'))) {
  cleanUps.push(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

async function open(folder) {
  const database = await openFolder(folder);
  cleanUps.push(() => database.close());
  return { database, run: async (statement) => (await sql.raw(statement).execute(database.owner)).rows };
}

const startError = (text) => ({ name: 'StartError', message: expect.stringContaining(text) });

test('a folder has one user at a time', () => {
  const folder = temporary();
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(`${folder} is in use`);
  unlock();
  expect(() => lockFolder(folder)()).not.toThrow();
});

test('after kill -9 the folder is free again, and holds every acknowledged write', async () => {
  const folder = temporary(await migratedFolder());
  const script = fileURLToPath(new URL('testing/writer.ts', import.meta.url));
  const writer = spawn(process.execPath, ['--import', 'tsx', script, folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(writer, 'exit');
  cleanUps.push(() => writer.kill('SIGKILL'));

  let acknowledged = 0;
  for await (const line of createInterface(writer.stdout)) {
    acknowledged = Number(line);
    if (acknowledged !== 50) continue;
    await expect(openFolder(folder)).rejects.toMatchObject(startError('is in use by another Patchbay'));
    writer.kill('SIGKILL');
  }
  expect(await exited).toEqual([null, 'SIGKILL']);

  const { run } = await open(folder);
  expect(await run(`select from counted where number <= ${acknowledged}`)).toHaveLength(acknowledged);
});

test('start-up and each commit are flushed to the disk', async () => {
  const cluster = join(temporary(await migratedFolder()), 'database');
  const flushed = new Set();
  const { fsyncSync } = fs;
  jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    flushed.add(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  const wasFlushed = (...path) => flushed.has(fs.statSync(join(cluster, ...path)).ino);

  const db = await openDurably(cluster);
  cleanUps.push(() => db.close());
  expect(wasFlushed('global/pg_control')).toBe(true);

  flushed.clear();
  await db.exec(`insert into partners (name, initials) values ('Acme', 'A')`);
  const { rows } = await db.query('select pg_walfile_name(pg_current_wal_lsn()) as name');
  expect(wasFlushed('pg_wal', rows[0].name)).toBe(true);
});

test('upkeep clears old log files away on a timer, and gathers statistics', async () => {
  const folder = temporary(await migratedFolder());
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const { database, run } = await open(folder);
  const [{ name }] = await run('select pg_walfile_name(pg_current_wal_insert_lsn()) as name');
  const isKept = () => fs.existsSync(join(folder, 'database/pg_wal', name));
  await run(`insert into partners (name, initials) values ('Acme', 'A')`);
  await run('select pg_switch_wal()');
  expect(isKept()).toBe(true);

  await jest.advanceTimersByTimeAsync(checkpointEveryMs);
  await run('select 1');
  expect(isKept()).toBe(false);

  await vacuum(database);
  expect(await run(`select reltuples from pg_class where relname = 'partners'`)).toEqual([{ reltuples: 1 }]);
});

test('closing waits for the transaction in hand, and later ones fail instead of hanging', async () => {
  const folder = temporary(await migratedFolder());
  const { database, run } = await open(folder);
  let closed;
  await database.owner.transaction().execute(async (tx) => {
    closed = database.close();
    await tx.insertInto('partners').values({ name: 'Acme', initials: 'A' }).execute();
  });
  await closed;
  await expect(run('select 1')).rejects.toThrow('has stopped');
  expect(await (await open(folder)).run('select name from partners')).toEqual([{ name: 'Acme' }]);
});

test('a first start that was cut short is begun again', async () => {
  const folder = temporary();
  fs.mkdirSync(join(folder, 'database.new'));
  fs.writeFileSync(join(folder, 'database.new/PG_VERSION'), '19\n');
  expect(await (await open(folder)).run('select 1 as one')).toEqual([{ one: 1 }]);
  expect(fs.readdirSync(folder).sort()).toEqual(['database', 'lock']);
});

test("another PostgreSQL version's folder is refused, and left as it was", async () => {
  const folder = temporary();
  fs.mkdirSync(join(folder, 'database'));
  fs.writeFileSync(join(folder, 'database/PG_VERSION'), '17\n');
  await expect(openFolder(folder)).rejects.toMatchObject(startError('written by PostgreSQL 17'));
  expect(fs.readdirSync(join(folder, 'database'))).toEqual(['PG_VERSION']);
  expect(() => lockFolder(folder)()).not.toThrow();
});

test('a data folder that cannot be made stops the start', async () => {
  const file = join(temporary(), 'file');
  fs.writeFileSync(file, '');
  await expect(openFolder(file)).rejects.toMatchObject(startError(`Cannot write to the data folder ${file}`));
});
