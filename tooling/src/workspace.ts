import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file and the command's bundle in `dist/` sit at the same depth. */
export const workspaceRoot = fileURLToPath(new URL('../..', import.meta.url));

export function remoteNames(): string[] {
  return readdirSync(workspaceRoot).filter((name) => name.startsWith('mf-'));
}
