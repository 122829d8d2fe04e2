import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { StoredFile } from '../core/files/files';
import { invalid, notFound } from '../core/http/Problem';
import { idPattern } from '../core/schema';
import { senderOfDocument } from '../messages/fax/sending';
import { tiffPages, tiffType } from '../messages/formats/tiff';
import { wavSeconds, wavType } from '../messages/formats/wav';

interface Row {
  content_type: string;
  content: Uint8Array;
}

interface Media extends StoredFile {
  /** Given for the document of a fax. */
  partnerId?: string;
}

/** Keeps an upload for a day, or until an event names it. Sending it again replaces it. */
export async function stageMedia(tx: Tx, id: string, content: Buffer): Promise<void> {
  const type = wavSeconds(content) !== undefined ? wavType : tiffPages(content) && tiffType;
  if (!type) throw invalid({ file: 'Must be a PCM WAV file or a TIFF file.' });
  await sql`select forget_stale_intake(), stage_switch_media(${id}, ${type}, ${content})`.execute(tx);
}

export async function stagedMedia(tx: Tx, id: string): Promise<StoredFile | undefined> {
  const { rows } = await sql<Row>`select * from staged_switch_media(${id})`.execute(tx);
  return rows.map(toFile)[0];
}

/** The upload that an event names, or a refusal of the event. */
export async function requireMedia(tx: Tx, id: string, contentType: string): Promise<Buffer> {
  const file = await stagedMedia(tx, id);
  if (!file) throw invalid({ media_id: 'Upload it before the event that names it.' });
  if (file.contentType !== contentType) throw invalid({ media_id: `Must be of the type ${contentType}.` });
  return file.content;
}

export async function discardMedia(tx: Tx, id: string): Promise<void> {
  await sql`select discard_switch_media(${id})`.execute(tx);
}

export async function mediaForSwitch(tx: Tx, id: string): Promise<Media> {
  const file = (await storedMedia(tx, id)) ?? (await stagedMedia(tx, id));
  if (!file) throw notFound('media');
  return file;
}

async function storedMedia(tx: Tx, id: string): Promise<Media | undefined> {
  if (!idPattern.test(id)) return undefined;
  const partnerId = await senderOfDocument(tx, id);
  const { rows } = await sql<Row>`select * from file_for_switch(${id})`.execute(tx);
  return rows.map((row) => ({ ...toFile(row), partnerId }))[0];
}

function toFile({ content_type, content }: Row): StoredFile {
  return { contentType: content_type, content: Buffer.from(content) };
}
