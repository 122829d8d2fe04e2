import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './settings';

/** All or nothing, and for the switch's user only. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  writeFileSync(`${file}.new`, content, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

/** Skips a write that finds the disk full, for which no call may fail. */
export function ifRoom(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (Object(error).code !== 'ENOSPC') throw error;
  }
}

export function readIfThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** A recording, voicemail or fax that waits to be delivered to the portal. */
export function mediaFile({ folder }: Settings, mediaId: string): string {
  return join(folder, 'media', mediaId);
}

/** Something that the portal has, and that can be fetched again. */
export function cacheFile({ folder }: Settings, name: string): string {
  return join(folder, 'cache', name);
}

/** A prompt, greeting or music that is kept for as long as the snapshot names it. */
export function soundFile({ folder }: Settings, name: string): string {
  return join(folder, 'sounds', name);
}

/** A fax that the switch has received, and has yet to pass on. */
export function heldFaxFile({ folder }: Settings, name: string): string {
  return join(folder, 'faxes', name);
}
