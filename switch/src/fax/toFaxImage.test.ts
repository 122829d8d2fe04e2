import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from './confined';
import { toFaxImage } from './toFaxImage';

const { PATH } = process.env;
afterEach(() => void (process.env.PATH = PATH));

/** Without a table of its objects, which Ghostscript rebuilds. */
function pdfOf(pages: number) {
  const numbers = Array.from({ length: pages }, (_, index) => index + 3);
  return [
    '%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj',
    `2 0 obj <</Type/Pages/Count ${pages}/Kids[${numbers.map((number) => `${number} 0 R`).join(' ')}]>> endobj`,
    ...numbers.map((number) => `${number} 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]>> endobj`),
    'trailer <</Root 1 0 R>>\n%%EOF',
  ].join('\n');
}

const convert = (text: string, type = 'application/pdf') =>
  toFaxImage({ type, content: Buffer.from(text) }, new AbortController().signal);

test('a PDF becomes a TIFF', async () => {
  expect((await convert(pdfOf(2))).toString('latin1', 0, 4)).toBe('II*\0');
});

test.each([
  ['too many pages', pdfOf(600), '500 pages at most'],
  ['no pages', '%PDF-1.4 nonsense %%EOF', 'could not be read'],
])('a PDF with %s fails with the reason', async (_, pdf, reason) => {
  await expect(convert(pdf)).rejects.toThrow(reason);
});

test('a program that is missing is named, and none runs where it cannot be confined', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-programs-'));
  symlinkSync(findOnPath('gs'), join(folder, 'gs'));
  process.env.PATH = folder;
  await expect(convert('', 'application/msword')).rejects.toThrow('LibreOffice is not installed');
  await expect(convert(pdfOf(1))).rejects.toThrow('cannot open documents safely');
  rmSync(folder, { recursive: true });
});
