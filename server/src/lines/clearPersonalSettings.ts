import { randomVoicemailPin } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Pins } from '../core/Pins';

/** What a line's user may have chosen, or had chosen for them. What the line is allowed to do is the business's. */
const personalColumns = {
  phone_lines: ['do_not_disturb', 'block_anonymous', 'fax_emails', 'incoming_fax_notify_by_email'],
  call_forwarding: [
    'always_enabled',
    'always',
    'busy_enabled',
    'busy',
    'no_answer_enabled',
    'no_answer',
    'offline_enabled',
    'offline',
  ],
  follow_me: [
    'enabled',
    'caller_id_mode',
    'line_initial_ring',
    'line_always_ring',
    'ignore_busy',
    'no_answer_destination',
    'no_answer_destination_extra',
    'destinations',
  ],
  speed_dial: ['rules'],
};

const personalBoxColumns = [
  'emails',
  'phones',
  'notify_by_email',
  'notify_by_sms',
  'delete_after_notify',
  'transcription',
  'skip_checkpin',
  'greeting_file_id',
];

/** Hold the customer's lock. The PIN is random whatever the reseller's default, which the former user knows. */
export async function clearPersonalSettings(tx: Tx, pins: Pins, lineId: string): Promise<void> {
  for (const [table, columns] of Object.entries(personalColumns))
    await sql`update ${sql.table(table)} set ${toDefaults(columns)} where id = ${lineId}`.execute(tx);
  await tx.deleteFrom('blocked_numbers').where('phone_line_id', '=', lineId).execute();

  const box = await tx
    .selectFrom('voicemail_boxes')
    .select('id')
    .where('phone_line_id', '=', lineId)
    .executeTakeFirstOrThrow();
  const pin = pins.seal(randomVoicemailPin(), box.id);
  await sql`
    update voicemail_boxes set ${toDefaults(personalBoxColumns)}, pin = ${pin} where id = ${box.id}`.execute(
    tx,
  );
}

function toDefaults(columns: string[]): RawBuilder<unknown> {
  return sql.join(columns.map((column) => sql`${sql.id(column)} = default`));
}
