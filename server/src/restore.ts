import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { readConfig } from './core/config';
import { openDatabase } from './core/database/open';
import { createLog } from './core/log';
import { keptSecret } from './core/secrets';
import { errorMessage, StartError } from './core/StartError';
import { verifyBackup, type Summary } from './operations/backup/format';
import { load } from './operations/backup/load';
import { acceptsSecret } from './operations/secretCheck';

export interface Restored extends Summary {
  /** Whether a server with these settings has the secret that the data is encrypted under. */
  hasSecret: boolean;
}

/** Fills the empty database that `env` names from a backup file. */
export async function restore(env: Record<string, string | undefined>, path: string): Promise<Restored> {
  const config = readConfig(env);
  // Before a database is made for it.
  await checkBackup(path);

  const database = await openDatabase(config, createLog('error', process.stderr));
  try {
    const summary = await load(database, (await open(path)).createReadStream());
    const isKept = !config.databaseUrl && existsSync(join(config.dataDir, 'secret'));
    const secret = config.secret ?? (isKept ? keptSecret(config.dataDir, 'secret') : undefined);
    return { ...summary, hasSecret: await acceptsSecret(database, secret) };
  } finally {
    await database.close();
  }
}

/** Reads a backup file to its end, and throws unless it is whole. */
export async function checkBackup(path: string): Promise<Summary> {
  try {
    return await verifyBackup((await open(path)).createReadStream());
  } catch (cause) {
    if (cause instanceof StartError) throw cause;
    throw new StartError(`Cannot read ${path}: ${errorMessage(cause)}.`, { cause });
  }
}
