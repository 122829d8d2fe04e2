import { constants } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Database } from '../Database';

/** Copies a running database's files. Nothing writes to them while its one connection is held. */
export async function copyFolder(database: Database, folder: string, copy: string): Promise<void> {
  await removeFolder(copy);
  await database.owner.connection().execute(async (db) => {
    // Leaves the copy no log to replay.
    await sql`checkpoint`.execute(db);
    await cp(folder, copy, { recursive: true, mode: constants.COPYFILE_FICLONE });
  });
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
