import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { deleteFiles, saveFile, type StoredFile } from '../../core/files/files';
import { Download } from '../../core/http/Download';
import { notFound } from '../../core/http/Problem';
import { lockPartner } from '../partners';

export const logoPath = '/v2/branding/logo';

export function logoUrl(logoId: string | null): string | null {
  return logoId && `${logoPath}?id=${logoId}`;
}

/** Null removes the logo. */
export async function replaceLogo(tx: Tx, logo: StoredFile | null): Promise<void> {
  const before = await lockPartner(tx);
  const logo_id = logo && (await saveFile(tx, { ...logo, customerId: null }));
  await tx.updateTable('partners').set({ logo_id }).where('id', '=', before.id).execute();
  await deleteFiles(tx, [before.logo_id]);
}

export async function showLogo(tx: Tx, id: string): Promise<Download> {
  const {
    rows: [logo],
  } = await sql<{ content_type: string; content: Uint8Array }>`select * from public_logo(${id})`.execute(tx);
  if (!logo) throw notFound('logo');
  return new Download('logo.png', logo.content_type, Buffer.from(logo.content), 'inline');
}
