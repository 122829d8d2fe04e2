import { partnerLimits } from '@patchbay/shared-api/rules';
import sharp from 'sharp';
import type { StoredFile } from '../../core/files/files';
import { invalid } from '../../core/http/Problem';

const formats = ['png', 'jpeg', 'webp'];
/** Enough for the largest place that shows it, on a dense screen. */
const storedPixels = 192;

/** Draws the upload anew, in a worker. That proves that all of it is an image, and drops its metadata. */
export async function readLogo(upload: Buffer): Promise<StoredFile> {
  const { logoBytes, logoPixels } = partnerLimits;
  if (upload.length > logoBytes) throw invalid({ file: `A logo may be at most ${logoBytes / 1000} kB.` });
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
