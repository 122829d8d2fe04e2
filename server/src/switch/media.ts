import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Media, StoredFile } from '../core/files/files';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { idPattern } from '../core/schema';
import { senderOfDocument } from '../messages/fax/sending';
import { tiffPages, tiffType } from '../messages/formats/tiff';
import { wavSeconds, wavType } from '../messages/formats/wav';

interface Row {
  content_type: string;
  content: Uint8Array;
}

interface Wanted extends StoredFile {
  /** Given for the document of a fax. */
  partnerId?: string;
}

/** Keeps an upload, or a part of it, for a day or until an event names it. It replaces what was sent from that byte on. */
export async function stageMedia(tx: Tx, id: string, content: Buffer, offset = 0): Promise<void> {
  const type = offset > 0 || wavSeconds(content) !== undefined ? wavType : tiffPages(content) && tiffType;
  if (!type) throw invalid({ file: 'Must be a PCM WAV file or a TIFF file.' });
  const { rows } = await sql<{ fits: boolean }>`
    select forget_stale_intake(), stage_switch_media(${id}, ${type}, ${content}, ${offset}) as fits`.execute(
    tx,
  );
  if (!rows[0]?.fits) throw conflict('No part that has been uploaded ends at this offset. Begin again.');
}

export async function stagedMedia(tx: Tx, id: string): Promise<(StoredFile & Media) | undefined> {
  const { rows } = await sql<Row & { size: number }>`select * from staged_switch_media(${id})`.execute(tx);
  return rows.map(({ size, ...row }) => ({
    ...toFile(row),
    ...(size > row.content.length && { staged: { id, size } }),
  }))[0];
}

/** The upload that an event names, or a refusal of the event. */
export async function requireMedia(tx: Tx, id: string, contentType: string): Promise<Media> {
  const file = await stagedMedia(tx, id);
  if (!file) throw invalid({ media_id: 'Upload it before the event that names it.' });
  if (file.contentType !== contentType) throw invalid({ media_id: `Must be of the type ${contentType}.` });
  return file;
}

export async function discardMedia(tx: Tx, id: string): Promise<void> {
  await sql`select discard_switch_media(${id})`.execute(tx);
}

export async function mediaForSwitch(tx: Tx, id: string): Promise<Wanted> {
  const file = (await storedMedia(tx, id)) ?? (await stagedMedia(tx, id));
  if (!file) throw notFound('media');
  return file;
}

async function storedMedia(tx: Tx, id: string): Promise<Wanted | undefined> {
  if (!idPattern.test(id)) return undefined;
  const partnerId = await senderOfDocument(tx, id);
  const { rows } = await sql<Row>`select * from file_for_switch(${id})`.execute(tx);
  return rows.map((row) => ({ ...toFile(row), partnerId }))[0];
}

function toFile({ content_type, content }: Row): StoredFile {
  return { contentType: content_type, content: Buffer.from(content) };
}
