// A shared mailbox is a line with an extension and no phone. Its greeting, PIN and messages are that line's.
import { extensionLimits, limits, lineLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { lockOwned, type OwnedKey } from '../../business/lockOwned';
import type { Tx } from '../../core/database/Database';
import { defineResource } from '../../core/list/resource';
import type { Pins } from '../../core/Pins';
import { email, entity, id, nullable, object, partial, text } from '../../core/schema';
import { addEntry, changeEntry, deleteEntry } from '../../extensions/dialPlan';
import { checkMembers } from '../../extensions/ringGroups';
import { deleteLine } from '../../lines/deleteLine';
import { createLines } from '../../lines/lines';

const naming = { name: text(limits.name), extension: Type.String({ maxLength: 20 }) };
const sharing = {
  member_ids: Type.Array(id(), {
    maxItems: extensionLimits.members,
    uniqueItems: true,
    description: 'Line extensions. Their lamps show its messages, and they hear those after their own',
  }),
  emails: Type.Array(email(), {
    maxItems: lineLimits.recipients,
    uniqueItems: true,
    description: 'Told of each message',
  }),
};

export const NewMailbox = object({ ...naming, ...partial(sharing).properties });
type NewMailbox = Static<typeof NewMailbox>;
export const MailboxChanges = partial({ ...naming, ...sharing });

export const sharedMailboxes = defineResource({
  name: 'SharedMailbox',
  noun: 'shared mailbox',
  schema: object({
    ...entity,
    customer_id: id(),
    name: nullable(naming.name),
    extension: nullable(naming.extension),
    extension_id: nullable(id()),
    ...sharing,
    member_names: Type.Array(Type.String()),
    unread: Type.Integer(),
  }),
  source: (db) =>
    db
      .selectFrom('shared_mailboxes as shared')
      .innerJoin('voicemail_boxes as box', 'box.phone_line_id', 'shared.id')
      .leftJoin('extensions as entry', 'entry.phone_line_id', 'shared.id')
      .select(['shared.id', 'shared.created_at', 'shared.updated_at', 'shared.customer_id', 'member_ids'])
      .select(['entry.display_name as name', 'entry.extension', 'entry.id as extension_id'])
      .select([
        sql`case when notify_by_email then emails else '{}' end`.as('emails'),
        sql`array(
          select display_name from extensions where id = any (member_ids) order by array_position(member_ids, id))`.as(
          'member_names',
        ),
        sql`(select count(*)::int from voicemail_messages
              where phone_line_id = shared.id and status = 'new' and read_at is null)`.as('unread'),
      ]),
  defaultSort: 'extension',
});

/** Returns its id, which is its line's. */
export async function addMailbox(
  tx: Tx,
  pins: Pins,
  customer_id: string,
  mailbox: NewMailbox,
): Promise<string> {
  const { name, extension, member_ids, emails } = mailbox;
  const [lineId = ''] = await createLines(tx, pins, [
    { customer_id, primary_number_id: null, mode: 'voice' },
  ]);
  await addEntry(tx, customer_id, 'line', { extension, display_name: name, phone_line_id: lineId });
  await checkMembers(tx, customer_id, member_ids);
  await tx.insertInto('shared_mailboxes').values({ id: lineId, customer_id, member_ids }).execute();
  if (emails) await mailTo(tx, lineId, emails);
  return lineId;
}

export async function changeMailbox(
  tx: Tx,
  key: OwnedKey,
  changes: Static<typeof MailboxChanges>,
): Promise<void> {
  const before = await lockOwned(tx, sharedMailboxes, key);
  const { customer_id, id: phone_line_id } = key;
  const { name, extension, member_ids } = { ...before, ...changes };
  const entry = name && extension && { extension, display_name: name, phone_line_id };
  if (entry && before.extension_id)
    await changeEntry(tx, { customer_id, id: before.extension_id }, 'line', entry);
  else if (entry) await addEntry(tx, customer_id, 'line', entry);
  await checkMembers(tx, customer_id, member_ids);
  await tx.updateTable('shared_mailboxes').set({ member_ids }).where('id', '=', key.id).execute();
  if (changes.emails) await mailTo(tx, key.id, changes.emails);
}

/** Its messages go to Trash. */
export async function deleteMailbox(tx: Tx, key: OwnedKey): Promise<void> {
  const { customer_id, extension_id } = await lockOwned(tx, sharedMailboxes, key);
  if (extension_id) await deleteEntry(tx, { customer_id, id: extension_id }, 'line');
  await deleteLine(tx, { customer_id, line_id: key.id });
}

export async function isMember(tx: Tx, mailboxId: string, lineId: string): Promise<boolean> {
  const found = await tx
    .selectFrom('shared_mailboxes as shared')
    .innerJoin('extensions', (join) => join.on(sql<boolean>`extensions.id = any (member_ids)`))
    .select('shared.id')
    .where((eb) => eb.and({ 'shared.id': mailboxId, phone_line_id: lineId }))
    .executeTakeFirst();
  return found !== undefined;
}

/** Whatever depends on mail ends with its last address. */
async function mailTo(tx: Tx, lineId: string, emails: string[]): Promise<void> {
  const isMailed = emails.length > 0;
  await tx
    .updateTable('voicemail_boxes')
    .set({
      emails,
      notify_by_email: isMailed,
      ...(!isMailed && { delete_after_notify: false, transcription: false }),
    })
    .where('phone_line_id', '=', lineId)
    .execute();
}
