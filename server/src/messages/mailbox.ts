// What voicemail and faxes have in common: they are read, moved to Trash, restored, and purged.
import { trashDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { readFile, type StoredFile } from '../core/files/files';
import { notFound } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { entity, id, nullable, oneOf, partial, timestamp } from '../core/schema';
import { setGreeting } from '../lines/voicemail';

const nouns = { voicemail_messages: 'voicemail message', fax_messages: 'fax' };
const tables = ['voicemail_messages', 'fax_messages'] as const;

export interface MessageKey {
  table: (typeof tables)[number];
  lineId: string;
  id: string;
}

const Status = oneOf(['new', 'deleted'], { description: '`deleted` is in Trash' });

export const messageFields = {
  ...entity,
  customer_id: id(),
  phone_line_id: Type.String({ format: 'uuid', description: 'The line may have been deleted since' }),
  from_number: nullable(Type.String({ description: 'E.164 with the plus, or an extension' })),
  from_name: nullable(Type.String({ description: "The customer's contact, or else the caller ID's name" })),
  status: Status,
  unread: Type.Boolean(),
  read_at: nullable(timestamp()),
  deleted_at: nullable(timestamp()),
};

export const MessageChanges = partial({ status: Status, unread: Type.Boolean() });

const purge = defineJob('messages.purge', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

/** Finds a message on the line that is named, or answers 404. */
export function findMessage(tx: Tx, { table, lineId, id }: MessageKey): Promise<{ file_id: string }> {
  return tx
    .selectFrom(table)
    .select('file_id')
    .where('id', '=', id)
    .where('phone_line_id', '=', lineId)
    .executeTakeFirstOrThrow(() => notFound(nouns[table]));
}

export async function readMessageFile(tx: Tx, key: MessageKey): Promise<StoredFile> {
  return readFile(tx, (await findMessage(tx, key)).file_id);
}

/** Asking for what is already so changes nothing: a second delete does not put the purge off. */
export async function changeMessage(
  tx: Tx,
  key: MessageKey,
  { status, unread }: Static<typeof MessageChanges>,
): Promise<void> {
  await findMessage(tx, key);
  const update = tx.updateTable(key.table).where('id', '=', key.id);
  if (unread !== undefined) {
    await update.set({ read_at: unread ? null : sql`coalesce(read_at, now())` }).execute();
  }
  if (status === undefined) return;

  await update
    .set({ status, deleted_at: status === 'deleted' ? sql`now()` : null })
    .where('status', '<>', status)
    .execute();
}

export function purgeTrash(): JobHandler {
  return purge.handledBy({
    run: (_, transact) =>
      transact(async (tx) => {
        const due = sql<Date>`now() - make_interval(days => ${trashDays})`;
        for (const table of tables) await tx.deleteFrom(table).where('deleted_at', '<=', due).execute();
      }),
  });
}

/** Their files go with them. */
export async function deleteCustomerMessages(tx: Tx, customerId: string): Promise<void> {
  for (const table of tables) await tx.deleteFrom(table).where('customer_id', '=', customerId).execute();
  await setGreeting(tx, { customer_id: customerId }, null);
}
