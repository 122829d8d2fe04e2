import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Shell {
  html: string;
  /** The files of each of its named chunks. */
  chunks: Record<string, string[]>;
}

/** Undefined while it has not been built. */
export function readShell(dist: string): Shell | undefined {
  const file = (name: string): string => join(dist, name);
  if (!existsSync(file('index.html')) || !existsSync(file('chunks.json'))) return undefined;
  return {
    html: readFileSync(file('index.html'), 'utf8'),
    chunks: JSON.parse(readFileSync(file('chunks.json'), 'utf8')),
  };
}
