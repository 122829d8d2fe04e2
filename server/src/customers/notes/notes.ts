import type { Tx } from '../../core/database/Database';
import { notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { lockCustomer } from '../customers';
import { customerNotes } from './resource';

type Note = Row<typeof customerNotes>;

interface NoteKey {
  customer_id: string;
  note_id: string;
}

export async function addNote(tx: Tx, customer_id: string, body: string): Promise<Note> {
  await lockCustomer(tx, customer_id);
  const { id } = await tx
    .insertInto('customer_notes')
    .values({ customer_id, body: body.trim() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return get(tx, customerNotes, id);
}

export async function changeNote(tx: Tx, key: NoteKey, body: string | undefined): Promise<Note> {
  const { id } = await lockNote(tx, key);
  if (body) await tx.updateTable('customer_notes').set({ body: body.trim() }).where('id', '=', id).execute();
  return get(tx, customerNotes, id);
}

export async function deleteNote(tx: Tx, key: NoteKey): Promise<void> {
  const { id } = await lockNote(tx, key);
  await tx.deleteFrom('customer_notes').where('id', '=', id).execute();
}

async function lockNote(tx: Tx, { customer_id, note_id }: NoteKey): Promise<Note> {
  await lockCustomer(tx, customer_id);
  const note = await get(tx, customerNotes, note_id);
  if (note.customer_id !== customer_id) throw notFound(customerNotes.noun);
  return note;
}
