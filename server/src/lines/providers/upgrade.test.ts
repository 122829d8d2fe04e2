import { randomUUID } from 'node:crypto';
import { confirmedSettings, defaultFeatures } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { migrate } from '../../core/database/migrate';
import { readMigrations } from '../../core/database/sqlFiles';
import { createEmptyDatabase } from '../../testing/database';

const { database, discard } = await createEmptyDatabase();
afterAll(discard);

test('an upgrade holds back each setting that was on in vain, and changes nothing else', async () => {
  const [partner, customer, allOn, usual, allOff] = Array.from({ length: 5 }, () => randomUUID());
  const features = (changes) => JSON.stringify({ ...defaultFeatures, ...changes });
  await migrate(
    database.owner,
    readMigrations().filter(({ name }) => name < '0111'),
    [],
  );
  await sql
    .raw(
      `select set_config('app.partner_id', '${partner}', true);
       insert into partners (id, name, initials) values ('${partner}', 'First', 'F');
       insert into customers (id, first_name, last_name, email) values ('${customer}', 'A', 'B', 'a@mail.example');
       insert into phone_lines (id, customer_id, features, outgoing_fax_email2fax, sip_media_handling) values
         ('${allOn}', '${customer}', '${features({ sms: true })}', true, 'bypass'),
         ('${usual}', '${customer}', '${features({})}', false, 'default'),
         ('${allOff}', '${customer}', '${features({ e911_update: false })}', false, 'default');
       insert into voicemail_boxes (customer_id, phone_line_id, pin, timezone, notify_by_email, emails, transcription)
       values ('${customer}', '${allOn}', '1', 'UTC', true, '{a@mail.example}', true);`,
    )
    .execute(database.owner);
  const read = async (id) =>
    database.owner.selectFrom('phone_lines').selectAll().where('id', '=', id).executeTakeFirst();
  const { features: allowed, outgoing_fax_email2fax, sip_media_handling, updated_at } = await read(allOn);

  await migrate(database.owner);
  expect(await read(allOn)).toMatchObject({
    features: allowed,
    outgoing_fax_email2fax,
    sip_media_handling,
    updated_at,
    unconfirmed_settings: confirmedSettings,
  });
  expect([await read(usual), await read(allOff)].map((line) => line.unconfirmed_settings)).toEqual([
    ['e911_update'],
    [],
  ]);
});
