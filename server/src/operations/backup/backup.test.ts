import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readMigrations } from '../../core/database/sqlFiles';
import { furnish } from '../../testing/access/holdings';
import { createEmptyDatabase, emptyEmbedded } from '../../testing/database';
import { startTestServer } from '../../testing/testServer';
import { dump } from './dump';
import { verifyBackup } from './format';
import { load } from './load';
import { tablesOf } from './tables';
import { contentsOf, rulesOf } from './testing/contents';

const operatorToken = 'the-operator-of-these-tests';
const server = await startTestServer({ env: { PATCHBAY_OPERATOR_TOKEN: operatorToken } });
const partner = await server.addPartner();
const { ids } = await furnish(partner);
await partner.add.customer({ first_name: 'Tab\there "q" \\N', last_name: 'Line\nbreak \u2028 😀 {a,NULL}' });
const reveal = `/v2/devices/${ids.device_id}/ports/${ids.port_id}/credentials/reveal`;
const { password: sipPassword } = await partner.staff.post(reveal);

const original = await contentsOf(server.database);
const backup: Buffer = await server.client(operatorToken).get('/operator/v1/backup');
const fileOf = (content: Buffer) => Readable.from([content]);
const edited = (edit: (text: string) => string) => gzipSync(edit(gunzipSync(backup).toString()));

const target = await createEmptyDatabase();
afterAll(target.discard);

describe('a file that is not a whole backup', () => {
  const flipped = Buffer.from(backup);
  flipped[flipped.length - 6] ^= 1;

  test.each([
    ['an empty file', Buffer.alloc(0), /not a Patchbay backup/],
    ['text', Buffer.from('name,email\n'), /not a Patchbay backup/],
    ['other gzip', gzipSync('{"a":1}\n'), /not a Patchbay backup/],
    ['half of one', backup.subarray(0, backup.length / 2), /cut short/],
    ['a wrong checksum', flipped, /damaged: incorrect data check/],
    ['no ending', edited((text) => text.replace(/\{"rows".*\n$/, '')), /cut short/],
    ['a missing row', edited((text) => text.replace(/^\[.*\n/m, '')), /should hold/],
    [
      'a later format',
      edited((text) => text.replace('"patchbay_backup":1', '"patchbay_backup":2')),
      /newer Patchbay \(format 2\)/,
    ],
    [
      'a later migration',
      edited((text) => text.replace('0001_core', '9999_next')),
      /newer Patchbay \(9999_next/,
    ],
    [
      'a row whose owner is missing',
      // A reseller's settings have its id twice, and stay as they are.
      edited((text) =>
        text.replace(
          new RegExp(`\\["${partner.partnerId}"(?!, ?"${partner.partnerId}")`, 'g'),
          `["${ids.line_id}"`,
        ),
      ),
      /Cannot restore \w+: .*foreign key/,
    ],
  ])('%s is refused, and leaves the database empty', async (_, content, cause) => {
    await expect(load(target.database, fileOf(content))).rejects.toThrow(cause);
    expect(await tablesOf(target.database.owner)).toEqual([]);
  });
});

test('restores every row and rule, also after attempts that failed', async () => {
  const { rows } = await load(target.database, fileOf(backup));

  expect(await contentsOf(target.database)).toEqual(original);
  expect(await rulesOf(target.database)).toEqual(await rulesOf(server.database));
  expect(rows).toBe((await verifyBackup(fileOf(backup))).rows);
  expect(original.files.length).toBeGreaterThan(0);
});

test('a restored database goes on from its last account number', async () => {
  const numbers = await target.database.as({ partnerId: partner.partnerId })(async (tx) => {
    await tx
      .insertInto('customers')
      .values({ first_name: 'A', last_name: 'B', email: 'a@b.example' })
      .execute();
    return tx.selectFrom('customers').select('account_number').orderBy('created_at').execute();
  });
  expect(Number(numbers.at(-1)?.account_number)).toBeGreaterThan(Number(numbers.at(-2)?.account_number));
});

test('overwrites nothing', async () => {
  await expect(load(server.database, fileOf(backup))).rejects.toThrow(/has been used/);
  expect(await contentsOf(server.database)).toEqual(original);
});

// With TEST_DATABASE_URL set, this moves the data from a PostgreSQL server to the embedded database.
test('is migrated by a later version', async () => {
  const later = { name: '9999_later.sql', checksum: '', text: "update partners set initials = 'LTR'" };
  const { database, discard } = await emptyEmbedded();
  try {
    await load(database, fileOf(backup), [...readMigrations(), later]);
    expect(await contentsOf(database)).toEqual({ ...original, partners: [expect.stringContaining('LTR')] });
  } finally {
    await discard();
  }
});

test('gives away no SIP password', () => {
  expect(sipPassword.length).toBeGreaterThan(8);
  expect(gunzipSync(backup).toString()).not.toContain(sipPassword);
});

test('holds one moment, while others go on writing', async () => {
  const { db, close } = await server.database.snapshot();
  const customers = () => db.selectFrom('customers').select('id').execute();
  const before = await customers();
  await partner.add.customer();
  expect(await customers().finally(close)).toEqual(before);
});

test('a backup that is abandoned lets the next one be made', async () => {
  await new Promise<void>((released) => {
    const abandoned = dump(server.database, released).once('data', () => abandoned.destroy());
  });
  expect((await verifyBackup(fileOf(await buffer(dump(server.database))))).rows).toBeGreaterThan(100);
});
