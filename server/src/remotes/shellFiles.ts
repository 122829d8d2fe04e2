// A tab that is open during an upgrade goes on asking for its own shell's files, so those are kept for a while.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

const keptDays = 14;

/** The build has compressed the scripts. A tab has its font from the start. */
export async function keepShellFiles(tx: Tx, assets: string): Promise<void> {
  const files = (existsSync(assets) ? readdirSync(assets) : []).flatMap((name) =>
    name.endsWith('.js.gz') ? name.slice(0, -'.gz'.length) : [],
  );
  const { rows: known } = await sql<{ file: string }>`
    update shell_files set replaced_at = case when file <> all (${files}::text[]) then coalesce(replaced_at, now()) end
    returning file`.execute(tx);
  await sql`delete from shell_files where replaced_at < now() - make_interval(days => ${keptDays})`.execute(
    tx,
  );
  const added = files
    .filter((name) => !known.some(({ file }) => file === name))
    .map((file) => ({ file, gzipped: readFileSync(join(assets, `${file}.gz`)) }));
  if (added.length > 0) await tx.insertInto('shell_files').values(added).execute();
}

export async function readShellFile(tx: Tx, file: string): Promise<Buffer | undefined> {
  const kept = await tx
    .selectFrom('shell_files')
    .select('gzipped')
    .where('file', '=', file)
    .executeTakeFirst();
  return kept && Buffer.from(kept.gzipped);
}
