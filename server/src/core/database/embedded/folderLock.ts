import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { errorMessage, StartError } from '../../StartError';

/**
 * Takes the data folder for this process, and returns the function that gives it back. PGlite would let two
 * processes open one folder, and lose the writes of one. The lock is the operating system's, so a process
 * that crashes leaves nothing to clean up.
 */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (!tryLock(file)) {
    closeSync(file);
    throw new StartError(
      `The data folder ${folder} is in use by another Patchbay. Stop that one, or set PATCHBAY_DATA_DIR.`,
    );
  }
  return () => closeSync(file);
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a');
  } catch (cause) {
    throw new StartError(`Cannot write to the data folder ${folder}: ${errorMessage(cause)}.`, { cause });
  }
}
