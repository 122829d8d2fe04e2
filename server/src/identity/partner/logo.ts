import { partnerLimits } from '@patchbay/shared-api/rules';
import { imageDimensionsFromData } from 'image-dimensions';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { deleteFiles, saveFile, type StoredFile } from '../../core/files/files';
import { Download } from '../../core/http/Download';
import { invalid, notFound } from '../../core/http/Problem';
import { lockPartner } from '../partners';

export const logoPath = '/v2/branding/logo';

// Not SVG, which can carry a script.
const formats = ['png', 'jpeg', 'webp'];

export function logoUrl(logoId: string | null): string | null {
  return logoId && `${logoPath}?id=${logoId}`;
}

export function checkLogo(content: Buffer): StoredFile {
  const { logoBytes, logoPixels } = partnerLimits;
  if (content.length > logoBytes) throw invalid({ file: `A logo may be at most ${logoBytes / 1000} kB.` });
  // A copy, since a small Buffer is a view into a shared pool.
  const image = imageDimensionsFromData(new Uint8Array(content));
  if (!image || !formats.includes(image.type))
    throw invalid({ file: 'A logo must be a PNG, JPEG or WebP image.' });
  if (Math.max(image.width, image.height) > logoPixels)
    throw invalid({ file: `A logo may be at most ${logoPixels} pixels wide and high.` });
  return { contentType: `image/${image.type}`, content };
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
  const fileName = logo.content_type.replace('image/', 'logo.');
  return new Download(fileName, logo.content_type, Buffer.from(logo.content), 'inline');
}
