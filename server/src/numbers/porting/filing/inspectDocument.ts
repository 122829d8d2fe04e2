import { ParseSpeeds, PDFDocument } from '@cantoo/pdf-lib';
import { invalid } from '../../../core/http/Problem';

/** Refuses what the carrier could not read, and counts the pages. It runs in a worker. */
export async function inspectDocument(file: Buffer): Promise<number> {
  if (!file.subarray(0, 1024).includes('%PDF-'))
    throw invalid({ file: 'This is not a PDF. Save or scan it as one.' });
  // A bill that is only protected against editing opens with the empty password.
  const options = { password: '', parseSpeed: ParseSpeeds.Fastest, updateMetadata: false };
  const pages = await PDFDocument.load(file, options)
    .then((pdf) => pdf.getPageCount())
    .catch(() => 0);
  if (pages === 0)
    throw invalid({ file: 'This PDF is damaged, or needs a password. Save it again without one.' });
  return pages;
}
