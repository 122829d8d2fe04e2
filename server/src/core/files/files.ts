import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { recordOpening } from '../audit/recordOpening';
import type { Tx } from '../database/Database';
import { notFound } from '../http/Problem';

export interface StoredFile {
  contentType: string;
  content: Buffer;
}

/** A switch's upload, of which `content` may be only the first part. */
export interface Media {
  content: Buffer;
  staged?: { id: string; size: number };
}

/** Returns the file's id. An end user can read it only if `customerId` is theirs. */
export async function saveFile(
  tx: Tx,
  { customerId, contentType, content, staged }: StoredFile & Media & { customerId: string | null },
): Promise<string> {
  // A business user cannot read a file back until something on their line refers to it.
  const id = randomUUID();
  await tx
    .insertInto('files')
    .values({ id, customer_id: customerId, content_type: contentType, content })
    .execute();
  if (staged) await sql`select copy_staged_parts(${staged.id}, ${id})`.execute(tx);
  return id;
}

/** A customer's message, greeting or recording that staff read this way is audited. */
export async function readFile(tx: Tx, id: string): Promise<StoredFile> {
  const { content_type, content } = await tx
    .selectFrom('files')
    .select(['content_type', 'content'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('file'));
  await recordOpening(tx, id);
  // The embedded database gives a plain Uint8Array.
  return {
    contentType: content_type,
    content: Buffer.from(content.buffer, content.byteOffset, content.byteLength),
  };
}

/** Takes the nulls of optional columns too, and skips them. */
export async function deleteFiles(tx: Tx, ids: (string | null)[]): Promise<void> {
  const present = ids.filter((id) => id !== null);
  if (present.length > 0) await tx.deleteFrom('files').where('id', 'in', present).execute();
}
