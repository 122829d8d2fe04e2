// Browsers and most mail programs cannot show a TIFF. All of this runs in a worker.
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';
import { mostDots } from './limits';
import { tiffPages, type TiffPage } from './tiff';

/** A fax's own width in dots. Scans that are finer are scaled down to it. */
const widest = 1728;
const tallest = 4 * widest;
const letterWidthPoints = 612;

/** The page at `index` as a PNG. Undefined when there is no such page, or its image is damaged. */
export async function pageImage({
  tiff,
  index,
}: {
  tiff: Buffer;
  index: number;
}): Promise<Buffer | undefined> {
  const page = tiffPages(tiff)?.[index];
  return page && draw(tiff, index, page);
}

function draw(tiff: Buffer, index: number, page: TiffPage): Promise<Buffer | undefined> {
  // A noisy call leaves bad rows, which are warnings, and the rest of the page is still worth reading.
  return sharp(tiff, { page: index, limitInputPixels: mostDots, failOn: 'error' })
    .resize({ ...sizeOf(page), fit: 'fill', kernel: 'linear' })
    .flatten({ background: 'white' })
    .toColourspace('b-w')
    .png()
    .toBuffer()
    .catch(() => undefined);
}

/** Undefined when a page is damaged. */
export async function toPdf(tiff: Buffer): Promise<Buffer | undefined> {
  const pdf = new PdfDocument({ autoFirstPage: false });
  for (const [index, page] of (tiffPages(tiff) ?? []).entries()) {
    const image = await draw(tiff, index, page);
    if (!image) return undefined;
    const { width, height } = sizeOf(page);
    pdf.addPage({ size: [letterWidthPoints, (letterWidthPoints * height) / width], margin: 0 });
    pdf.image(image, 0, 0, { width: letterWidthPoints });
  }
  pdf.end();
  return buffer(pdf);
}

/** With square dots. */
function sizeOf({ width, height, stretch }: TiffPage): { width: number; height: number } {
  const scale = Math.min(1, widest / width, tallest / (height * stretch));
  return { width: Math.ceil(width * scale), height: Math.ceil(height * stretch * scale) };
}
