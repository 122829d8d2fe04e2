import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { page, textPages } from './textPages';

const margin = 54;
const letterHeightPoints = 792;
const lineHeight = (letterHeightPoints - 2 * margin) / page.lines;

/** A UTF-8 text as a PDF. It runs in a worker. */
export async function typeset(text: Buffer): Promise<Buffer> {
  const pdf = new PdfDocument({ autoFirstPage: false }).font('Courier').fontSize(10);
  for (const lines of textPages(text.toString())) {
    pdf.addPage({ size: 'LETTER', margin: 0 });
    // The library's own breaking of lines takes quadratic time on a long word.
    for (const [index, line] of lines.entries())
      pdf.text(line, margin, margin + index * lineHeight, { lineBreak: false });
  }
  pdf.end();
  return buffer(pdf);
}
