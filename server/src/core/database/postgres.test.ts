import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { createTestDatabase, silentLog } from '../../testing/database';
import { errorMessage } from '../StartError';
import { openPostgres } from './postgres';

const serverUrl = process.env.TEST_DATABASE_URL;
const timeLimitMs = 2000;

/** Stands between a database and its clients. Once silent, a connection neither answers nor closes, ever again. */
async function startRelay(target) {
  const sockets = new Set();
  let isSilent = false;
  const keep = (socket) => {
    sockets.add(socket);
    return socket.on('error', () => undefined);
  };
  const relay = createServer((near) => {
    keep(near);
    if (!isSilent) near.pipe(keep(connect(Number(target.port || 5432), target.hostname))).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${relay.address().port}` }).href,
    goSilent() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe();
    },
    comeBack: () => void (isSilent = false),
    close() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}

// The embedded database has no host.
(serverUrl ? describe : describe.skip)('on a PostgreSQL server', () => {
  let migrated, url, relay, database;
  beforeAll(async () => {
    migrated = await createTestDatabase();
    const { rows } = await sql`select current_database() as name`.execute(migrated.database.owner);
    url = Object.assign(new URL(serverUrl), { pathname: rows[0].name });
  });
  afterAll(() => migrated.discard());

  beforeEach(async () => {
    relay = await startRelay(url);
    database = await openPostgres(relay.url, silentLog, timeLimitMs);
  });
  afterEach(async () => {
    relay.close();
    await database.close();
  });

  const ask = (db) => sql`select 1 as one`.execute(db).then(({ rows }) => rows);

  test('when its host goes silent, what is in hand fails, and the next request finds it again', async () => {
    const inTransaction = () => database.as(null)(ask);
    // Each kind has connections of its own, and this opens one.
    await Promise.all([inTransaction(), ask(database.reader(null))]);

    relay.goSilent();
    const inHand = [inTransaction(), ask(database.reader(null))];
    expect(await Promise.all(inHand.map((query) => query.catch(errorMessage)))).toEqual([
      'Query read timeout',
      'Query read timeout',
    ]);

    relay.comeBack();
    await sleep(50);
    expect(await Promise.all([inTransaction(), ask(database.reader(null))])).toEqual([
      [{ one: 1 }],
      [{ one: 1 }],
    ]);
  });

  test('a statement of upkeep, such as a migration, has no time limit', async () => {
    const slow = sql`select 1 as one from pg_sleep(${timeLimitMs / 1000 + 0.5})`;
    expect((await slow.execute(database.owner)).rows).toEqual([{ one: 1 }]);
  });
});
