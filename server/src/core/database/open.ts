import type { Logger } from 'pino';
import type { Config } from '../config';
import type { Database } from './Database';
import { openEmbedded } from './embedded/openEmbedded';
import { openPostgres } from './postgres';

export function openDatabase({ databaseUrl, dataDir }: Config, log: Logger): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, log) : openEmbedded(dataDir, log);
}
