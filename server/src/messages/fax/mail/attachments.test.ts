import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { pdfOf, wordFileOf } from '../../testing/documents';
import { compose, letter } from '../../testing/mailWorld';
import { tiff } from '../../testing/messages';
import { faxOfMail } from './attachments';

const picture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'grey' } })
    .jpeg()
    .toBuffer();
const [logo, photo] = [await picture(900, 200), await picture(1200, 1600)];
const word = { filename: 'order.docx', content: wordFileOf(1) };

const faxOf = async (attachments: object[], fields = {}) =>
  faxOfMail(Buffer.from(await compose({ from: 'ada@mail.example', attachments, ...fields })));

test('several attachments become one PDF, in their order', async () => {
  const fax = await faxOf([
    { filename: 'wide.pdf', content: pdfOf(3, { page: '/MediaBox[0 0 999 500]' }) },
    { filename: 'scan.tif', content: tiff },
    { filename: 'note.txt', content: 'Dear Dr. Núñez,' },
    { filename: 'card.jpg', content: logo },
  ]);
  expect(fax).toMatchObject({ fileName: 'wide.pdf, scan.tif, note.txt, card.jpg', document: { pages: 7 } });
  const pages = (await PDFDocument.load(fax!.document.content)).getPages();
  expect(pages.map((page) => page.getWidth())).toEqual([999, 999, 999, 612, 612, 612, 792]);
});

test.each([
  ["a signature's logo", { filename: 'logo.jpg', content: logo, cid: 'logo@mail' }],
  ['a logo that is only inline', { filename: 'logo.jpg', content: logo, contentDisposition: 'inline' }],
  ['a logo that Outlook forwarded', { filename: 'image001.jpg', content: logo }],
  [
    'an S/MIME signature',
    { filename: 'smime.p7s', content: '0\x82', contentType: 'application/pkcs7-signature' },
  ],
  ['a PGP signature', { filename: 'signature.asc', content: 'iQ', contentType: 'application/pgp-signature' }],
  ['a business card', { filename: 'Ada.vcf', content: 'BEGIN:VCARD' }],
  ["Exchange's leftover text", { filename: 'ATT00001.txt', content: 'Sent from my phone' }],
])('%s is left out', async (_, part) => {
  const html = '<p>Regards</p><img src="cid:logo@mail">';
  expect((await faxOf([part, letter], { html }))?.document.content.equals(letter.content)).toBe(true);
  expect(await faxOf([part], { html })).toBeUndefined();
});

test.each([
  [
    'a PDF of no stated type',
    { ...letter, filename: 'SCAN0001', contentType: 'application/octet-stream' },
    /pdf/,
  ],
  ['a PDF that is inline', { ...letter, contentDisposition: 'inline' }, /pdf/],
  [
    'a photo that a phone put in the text',
    { filename: 'IMG_1.jpg', content: photo, cid: 'photo@mail' },
    /pdf/,
  ],
  ['a Word file by itself', word, /word/],
])('%s is faxed', async (_, part, type) => {
  expect((await faxOf([part], { html: '<img src="cid:photo@mail">' }))?.document.contentType).toMatch(type);
});

test.each([
  ['a Word file among others', word, /only attachment/],
  ['an archive', { filename: 'all.zip', content: Buffer.from('PK\x03\x04\0') }, /not a text/],
  ['a web page', { filename: 'order.html', content: '<p>Order</p>' }, /web page/],
  ['a damaged PDF', { filename: 'cut.pdf', content: '%PDF-1.4 nonsense %%EOF' }, /damaged/],
])('%s is refused by name, and never left out', async (_, part, reason) => {
  await expect(faxOf([letter, part])).rejects.toMatchObject({
    errors: { file: expect.stringMatching(reason), attachment: part.filename },
  });
});

test('the limits of a fax hold for all of its attachments together', async () => {
  const twice = (content: Buffer) => faxOf(Array(2).fill({ filename: 'half.pdf', content }));
  await expect(twice(pdfOf(251))).rejects.toThrow('500 pages at most');
  await expect(twice(Buffer.alloc(5 * 2 ** 20 + 1))).rejects.toThrow('10 MB in all');
});
