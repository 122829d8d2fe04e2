import { isUtf8 } from 'node:buffer';
import { tiffDirectory, tiffType } from './tiff';

export const pdfType = 'application/pdf';

export interface DocumentKind {
  contentType: string;
  extension: string;
  fits: (file: Buffer) => boolean;
}

const startsWith = (file: Buffer, magic: string): boolean =>
  file.toString('latin1', 0, magic.length) === magic;

// Spreadsheets and slides come in the same two containers as Word's files, so each is asked for Word's own part.
const kinds: DocumentKind[] = [
  { contentType: tiffType, extension: 'tif', fits: (file) => tiffDirectory(file) !== undefined },
  {
    contentType: pdfType,
    extension: 'pdf',
    fits: (file) => startsWith(file, '%PDF-') && file.includes('%%EOF', -2048),
  },
  {
    contentType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    extension: 'docx',
    fits: (file) => startsWith(file, 'PK\x03\x04') && file.includes('word/document'),
  },
  {
    contentType: 'application/msword',
    extension: 'doc',
    fits: (file) =>
      startsWith(file, '\xD0\xCF\x11\xE0') && file.includes(Buffer.from('WordDocument', 'utf16le')),
  },
  { contentType: 'text/plain; charset=utf-8', extension: 'txt', fits: isPlainText },
];

function isPlainText(file: Buffer): boolean {
  // A PDF that was cut short, and RTF, are text too, but their sender does not mean the source to be faxed.
  if (!isUtf8(file) || startsWith(file, '%PDF-') || startsWith(file, '{\\rtf')) return false;
  const text = file.toString();
  return /\S/.test(text) && !/[^\P{Cc}\t\n\f\r]/u.test(text);
}

/** What can be faxed, judged by the bytes alone. */
export function documentKind(file: Buffer): DocumentKind | undefined {
  return kinds.find(({ fits }) => fits(file));
}

export function extensionOf(contentType: string): string {
  return kinds.find((kind) => kind.contentType === contentType)?.extension ?? 'bin';
}
