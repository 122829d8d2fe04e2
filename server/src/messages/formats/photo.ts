import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import sharp from 'sharp';
import { invalid } from '../../core/http/Problem';

const letterPoints = { short: 612, long: 792 };
/** Fax machines do not print to the edge. */
const margin = 18;
/** The length of a letter page in a fax's dots. */
const longestSide = 2156;

/** JPEG, PNG and WebP, by their first bytes. */
export function isPhoto(file: Buffer): boolean {
  return /^(ffd8ff|89504e47|52494646.{8}57454250)/.test(file.toString('hex', 0, 12));
}

/** One grey page, upright as the camera was held, and without the place where it was taken. It runs in a worker. */
export async function photoToPdf(file: Buffer): Promise<Buffer> {
  const { data, info } = await sharp(file, { autoOrient: true, failOn: 'error' })
    .resize({ width: longestSide, height: longestSide, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .greyscale()
    // Photographed paper is grey, which a fax would send as a slow field of dots.
    .normalise({ lower: 0, upper: 80 })
    .toColourspace('b-w')
    .jpeg({ quality: 90 })
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw invalid({ file: 'This picture is damaged or too large. Save it again, or send it as a PDF.' });
    });

  const { short, long } = letterPoints;
  const [width, height] = info.width > info.height ? [long, short] : [short, long];
  const pdf = new PdfDocument({ size: [width, height], margin: 0 });
  pdf.image(data, margin, margin, {
    fit: [width - 2 * margin, height - 2 * margin],
    align: 'center',
    valign: 'center',
  });
  pdf.end();
  return buffer(pdf);
}
