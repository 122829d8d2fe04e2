import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../packageRoot';

export interface SqlFile {
  name: string;
  text: string;
  checksum: string;
}

/** Each runs once, and is never edited. */
export const readMigrations = (): SqlFile[] => readSqlFiles(join(packageRoot, 'migrations'));

/** These are edited in place, and all run again. */
export const readSummaries = (): SqlFile[] => readSqlFiles(join(packageRoot, 'summaries'));

export function readSqlFiles(folder: string): SqlFile[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => {
      const text = readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n');
      return { name, text, checksum: sha256(text) };
    });
}

export function checksumOf(files: SqlFile[]): string {
  return sha256(files.map(({ checksum }) => checksum).join());
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
