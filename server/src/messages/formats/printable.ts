import { buffer } from 'node:stream/consumers';
import type { StoredFile } from '../../core/files/files';
import { invalid } from '../../core/http/Problem';
import { toPdf } from './render';
import { tiffType } from './tiff';

/** What the fonts that every PDF reader has can show: Windows-1252. */
const unprintable = /[^\n -~\xa0-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;

/** Text or a TIFF as a PDF, which a switch can make a fax of. Any other file is returned as it is. */
export async function printable(file: StoredFile): Promise<StoredFile> {
  const isText = file.contentType.startsWith('text/plain');
  if (!isText && file.contentType !== tiffType) return file;
  const content = await (isText ? typeset(file.content.toString()) : toPdf(file.content));
  if (!content) throw invalid({ file: 'A page of this TIFF is damaged.' });
  return { contentType: 'application/pdf', content };
}

async function typeset(source: string): Promise<Buffer> {
  const text = source
    .normalize()
    .replace(/\ufeff/g, '')
    .replace(/\r\n?|\f/g, '\n')
    .replaceAll('\t', '    ');
  const [odd] = unprintable.exec(text) ?? [];
  if (odd) throw invalid({ file: `Text with "${odd}" in it cannot be typeset. Send it as a PDF.` });

  const { default: PdfDocument } = await import('pdfkit');
  const pdf = new PdfDocument({ size: 'LETTER', margin: 54 });
  pdf.font('Courier').fontSize(10).text(text).end();
  return buffer(pdf);
}
