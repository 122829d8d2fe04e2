import { maxGreetingSeconds } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { readFile, saveFile, type StoredFile } from '../../core/files/files';
import { conflict, invalid, notFound } from '../../core/http/Problem';
import type { Actor } from '../../core/http/route';
import { get } from '../../core/list/read';
import { nullable, object, timestamp } from '../../core/schema';
import { checkAllowed, type Line, lockLineById } from '../../lines/lock';
import { phoneLines } from '../../lines/resource';
import { setGreeting } from '../../lines/voicemail';
import { wavSeconds, wavType } from '../formats/wav';

export const Greeting = object({
  uploaded_at: nullable(timestamp()),
  has_greeting: Type.Boolean({ description: "Without one, callers hear the switch's own" }),
});

export async function describeGreeting(tx: Tx, lineId: string): Promise<Static<typeof Greeting>> {
  const file = await findGreeting(tx, lineId);
  return { has_greeting: file !== undefined, uploaded_at: file?.created_at.toISOString() ?? null };
}

export async function readGreeting(tx: Tx, lineId: string): Promise<StoredFile> {
  const file = await findGreeting(tx, lineId);
  if (!file) throw notFound('greeting');
  return readFile(tx, file.id);
}

/** Holds a line, if the actor may give it a greeting. */
export async function checkMailbox(tx: Tx, actor: Actor, lineId: string): Promise<Line> {
  const line = await lockLineById(tx, lineId);
  checkAllowed(actor, line, 'voicemail');
  if (line.mode === 'fax' || line.mode === 'sip_trunk') throw conflict('This line has no voicemail box.');
  return line;
}

export async function replaceGreeting(tx: Tx, actor: Actor, lineId: string, content: Buffer): Promise<void> {
  const line = await checkMailbox(tx, actor, lineId);
  const seconds = wavSeconds(content);
  if (!seconds) throw invalid({ file: 'The recording has no sound in it.' });
  if (Math.round(seconds) > maxGreetingSeconds) {
    throw invalid({
      file: `A greeting may last ${maxGreetingSeconds} seconds, and this lasts ${Math.round(seconds)}.`,
    });
  }
  await setGreeting(
    tx,
    { phone_line_id: lineId },
    await saveFile(tx, { customerId: line.customer_id, contentType: wavType, content }),
  );
}

export async function removeGreeting(tx: Tx, actor: Actor, lineId: string): Promise<void> {
  checkAllowed(actor, await lockLineById(tx, lineId), 'voicemail');
  await setGreeting(tx, { phone_line_id: lineId }, null);
}

async function findGreeting(tx: Tx, lineId: string): Promise<{ id: string; created_at: Date } | undefined> {
  await get(tx, phoneLines, lineId);
  return tx
    .selectFrom('voicemail_boxes')
    .innerJoin('files', 'files.id', 'greeting_file_id')
    .select(['files.id', 'files.created_at'])
    .where('phone_line_id', '=', lineId)
    .executeTakeFirst();
}
