import { PDFDocument } from '@cantoo/pdf-lib';
import { pdfOf, pdfWith, tiffOf, wordFileOf } from '../testing/documents';
import { inspect } from './inspect';

/** As most programs write one today, with its objects compressed. */
async function packedPdf(pages: number, isProtected = false) {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) pdf.addPage();
  if (isProtected) pdf.encrypt({ ownerPassword: 'the bank', userPassword: '' });
  return Buffer.from(await pdf.save());
}

test.each([
  ['a PDF of the most pages', () => pdfOf(500)],
  ['a PDF that is protected against editing', () => packedPdf(2, true)],
  ['a photograph saved as a PDF', () => pdfOf(1, { page: '/MediaBox[0 0 6048 8064]' })],
  ['a PDF that only the switch may be able to repair', () => Buffer.from('%PDF-1.4 nonsense %%EOF')],
  ['a TIFF of the most pages, at 300 dots an inch', () => tiffOf(500, 2550, 4200)],
  ['a Word file of the most pages', () => wordFileOf(500)],
  ['a text of the most pages', () => Buffer.from('a\n'.repeat(30_000))],
])('%s is taken', async (_, make) => {
  expect(await inspect(await make())).toHaveProperty('contentType');
});

const twice = (next: number) => `<</Type/Pages/Count 1/Kids[${next} 0 R ${next} 0 R]>>`;
const doubling = [...Array.from({ length: 40 }, (_, index) => twice(index + 3)), '<</Type/Page>>'];

test.each([
  ['a PDF of a page too many', () => pdfOf(501), '500 pages'],
  ['a PDF whose count is false', () => pdfOf(2000, { count: 1 }), '500 pages'],
  ['a PDF that shows one page again and again', () => pdfWith(doubling), '500 pages'],
  ['a compressed and protected PDF', () => packedPdf(501, true), '500 pages'],
  ['a PDF whose pages loop', () => pdfWith([twice(2)]), 'damaged'],
  ['a PDF with a huge page', () => pdfOf(1, { page: '/MediaBox[0 0 14400 14400]' }), '120 inches'],
  ['a PDF with a huge unit', () => pdfOf(1, { page: '/UserUnit 1000' }), '120 inches'],
  ['a TIFF of a page too many', () => tiffOf(501), '500 pages'],
  ['a TIFF with a huge page', () => tiffOf(1, 60_000, 60_000), 'too large'],
  ['a TIFF with many large pages', () => tiffOf(400, 7000, 7000), 'too large'],
  ['a Word file of a page too many', () => wordFileOf(501), '500 pages'],
  ['half a Word file', () => wordFileOf(1).subarray(0, 100), 'damaged'],
  ['a text of a line too many', () => Buffer.from('a\n'.repeat(30_001)), '500 pages'],
  ['a text of one endless word', () => Buffer.alloc(10 * 2 ** 20, 'x'), '500 pages'],
])('%s is refused', async (_, make, reason) => {
  await expect(inspect(await make())).rejects.toMatchObject({
    errors: { file: expect.stringContaining(reason) },
  });
});
