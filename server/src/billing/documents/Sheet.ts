import { join } from 'node:path';
import PdfDocument from 'pdfkit';
import { packageRoot } from '../../packageRoot';

export const [left, right, top, bottom] = [54, 558, 54, 724];
export const ink = { text: '#1a1d23', muted: '#626a76', rule: '#dfe2e7', alarm: '#b42318' };

export interface Style {
  x?: number;
  width?: number;
  size?: number;
  bold?: boolean;
  color?: string;
  align?: 'left' | 'right';
}

export type Cell = [text: string, style?: Style];

/** Scripts that the font lacks become a visible mark, and are never shaped. */
function printable(text: string): string {
  return text
    .normalize()
    .replace(/[^\P{Cc}\n]|\p{Cf}/gu, (sign) => (sign === '\t' ? ' ' : ''))
    .replace(/[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]|[\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** US Letter pages that are filled from the top, a row at a time. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  y = top;
  /** Repeats a table's header. */
  onNewPage?: () => void;

  constructor(title: string, lang: string) {
    this.pdf = new PdfDocument({ size: 'LETTER', margin: 0, bufferPages: true, lang, info: { Title: title } })
      .registerFont('regular', join(packageRoot, 'fonts/NotoSans-Regular.ttf'))
      .registerFont('bold', join(packageRoot, 'fonts/NotoSans-SemiBold.ttf'));
  }

  /** Returns where the text ends. */
  write([text, style = {}]: Cell, y: number): number {
    if (!text) return y;
    const options = this.use(style);
    return this.pdf.text(printable(text), style.x ?? left, y, { ...options, height: 792 - y, ellipsis: true })
      .y;
  }

  /** Cells side by side, on the next page if they and `keep` more points do not fit on this one. */
  row(cells: Cell[], { gap = 4, keep = 0 } = {}): void {
    const heights = cells.map(([text, style = {}]) =>
      this.pdf.heightOfString(printable(text), this.use(style)),
    );
    const height = Math.max(...heights);
    this.need(height + keep);
    for (const cell of cells) this.write(cell, this.y);
    this.y += height + gap;
  }

  rule({ x = left, color = ink.rule, gap = 7 } = {}): void {
    this.pdf.moveTo(x, this.y).lineTo(right, this.y).lineWidth(0.6).stroke(color);
    this.y += gap;
  }

  need(height: number): void {
    if (this.y + height <= bottom) return;
    this.pdf.addPage();
    this.y = top;
    this.onNewPage?.();
  }

  private use({
    x = left,
    width = right - x,
    size = 9.5,
    bold,
    color = ink.text,
    align,
  }: Style): PDFKit.Mixins.TextOptions {
    this.pdf
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(color);
    return { width, align };
  }
}
