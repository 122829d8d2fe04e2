// Faxes that the switch has received in a machine's place, each with a note that outlasts the agent.
import { readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { heldFaxFile, ifRoom, mediaFile, writeWhole } from '../files';
import { messageName, noteEnding, noteMedia } from '../outbox/media';
import type { Settings } from '../settings';

export interface HeldFax {
  /** The call that brought it, and the account or trunk that placed that. */
  callId: string;
  endpoint: string;
  line_id: string;
  from: string;
  from_name: string;
  /** Without a number, it is for the line's own machine. */
  to?: string;
  tries?: number;
  triedAt?: number;
}

export function imageOf(settings: Settings, { callId }: HeldFax): string {
  return heldFaxFile(settings, `${callId}.tif`);
}

/** Returns the file for its pages. With a full disk there is no note, but no page can be received either. */
export function holdFax(settings: Settings, fax: HeldFax): string {
  ifRoom(() => noteFax(settings, fax));
  return imageOf(settings, fax);
}

export function noteFax(settings: Settings, fax: HeldFax): void {
  writeWhole(imageOf(settings, fax) + noteEnding, JSON.stringify(fax));
}

export function heldFaxes(settings: Settings): HeldFax[] {
  return readdirSync(heldFaxFile(settings, ''))
    .filter((name) => name.endsWith(noteEnding))
    .map((name) => JSON.parse(readFileSync(heldFaxFile(settings, name), 'utf8')));
}

export function hasPages(settings: Settings, fax: HeldFax): boolean {
  return Boolean(statSync(imageOf(settings, fax), { throwIfNoEntry: false })?.size);
}

export function dropFax(settings: Settings, fax: HeldFax): void {
  for (const ending of ['', noteEnding]) rmSync(imageOf(settings, fax) + ending, { force: true });
}

/** It goes to the portal as a fax that its line has received. */
export function moveToInbox(settings: Settings, fax: HeldFax, from_name: string): void {
  const file = mediaFile(settings, messageName(fax.callId, 'tif'));
  noteMedia(file, { line_id: fax.line_id, from: fax.from, from_name });
  renameSync(imageOf(settings, fax), file);
  dropFax(settings, fax);
}
