import { Readable } from 'node:stream';
import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Transact, Tx } from '../database/Database';
import type { Ranged } from '../http/Download';
import { readFile } from './files';

/** With the parts that a long recording has beyond its own content. */
export function sizeOfFile(id: Expression<unknown>): RawBuilder<number> {
  return sql`(
    select octet_length(whole.content) + (select coalesce(sum(octet_length(content)), 0) from file_parts where file_id = whole.id)
      from files as whole where whole.id = ${id})::float8`;
}

/** As `readFile`, for one of any length. Each further part is read when it is wanted, in a transaction of its own. */
export async function openFile(
  tx: Tx,
  transact: Transact,
  id: string,
): Promise<{ contentType: string; content: Buffer | Ranged }> {
  const { contentType, content: first } = await readFile(tx, id);
  const { size } = await tx.selectNoFrom(sizeOfFile(sql.val(id)).as('size')).executeTakeFirstOrThrow();
  if (size === first.length) return { contentType, content: first };

  async function* between(start: number, end: number): AsyncGenerator<Uint8Array> {
    for (let at = start; at < end;) {
      const part =
        at < first.length
          ? { first_byte: 0, content: first }
          : await transact((later) => partAt(later, id, at));
      const piece = part.content.subarray(at - part.first_byte, end - part.first_byte);
      at += piece.length;
      yield piece;
    }
  }
  return {
    contentType,
    content: {
      length: size,
      read: (start, end) => Readable.from(between(start, end), { objectMode: false }),
    },
  };
}

function partAt(tx: Tx, fileId: string, byte: number): Promise<{ first_byte: number; content: Uint8Array }> {
  return tx
    .selectFrom('file_parts')
    .select([sql<number>`first_byte::float8`.as('first_byte'), 'content'])
    .where('file_id', '=', fileId)
    .where(sql<boolean>`first_byte <= ${byte}`)
    .orderBy('file_parts.first_byte', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
}
