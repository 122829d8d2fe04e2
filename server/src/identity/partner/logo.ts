import { partnerLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { deleteFiles, saveFile, type StoredFile } from '../../core/files/files';
import { Download } from '../../core/http/Download';
import { invalid, notFound } from '../../core/http/Problem';
import { lockPartner } from '../partners';

export const logoPath = '/v2/branding/logo';

const formats = ['png', 'jpeg', 'webp'];
/** Enough for the largest place that shows it, on a dense screen. */
const storedPixels = 192;

export function logoUrl(logoId: string | null): string | null {
  return logoId && `${logoPath}?id=${logoId}`;
}

/** Draws the upload anew, which proves that all of it is an image, and leaves its metadata unpublished. */
export async function readLogo(upload: Buffer): Promise<StoredFile> {
  const { logoBytes, logoPixels } = partnerLimits;
  if (upload.length > logoBytes) throw invalid({ file: `A logo may be at most ${logoBytes / 1000} kB.` });
  const { default: sharp } = await import('sharp');
  const image = sharp(upload);
  const { format, width, height } = await image.metadata().catch(refuseFormat);
  if (!formats.includes(format)) refuseFormat();
  if (Math.max(width, height) > logoPixels)
    throw invalid({ file: `A logo may be at most ${logoPixels} pixels wide and high.` });

  const content = await image
    .autoOrient()
    .resize(storedPixels, storedPixels, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer()
    .catch(refuseFormat);
  return { contentType: 'image/png', content };
}

function refuseFormat(): never {
  throw invalid({ file: 'A logo must be a whole PNG, JPEG or WebP image.' });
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
