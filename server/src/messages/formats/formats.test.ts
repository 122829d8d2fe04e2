import sharp from 'sharp';
import { faxTiff, voiceWav } from '../../demo/media';
import { documentKind } from './document';
import { pageImage, toPdf } from './render';
import { tiffPages } from './tiff';
import { wavSeconds } from './wav';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const wav = voiceWav(2.5, 'a seed');
const tiff = faxTiff([['One'], [], ['Three']]);
const changed = (file: Buffer, change: (copy: Buffer) => unknown) => {
  const copy = Buffer.from(file);
  change(copy);
  return copy;
};

test.each([
  ['a whole file', wav, 2.5],
  ['one whose recorder was cut off', wav.subarray(0, 44 + 16_000), 1],
  [
    'one with another chunk, of odd size',
    Buffer.concat([wav.subarray(0, 36), bytes('LIST\x01\0\0\0x\0'), wav.subarray(36)]),
    2.5,
  ],
  ['MP3 in a WAV wrapper', changed(wav, (copy) => copy.writeUInt16LE(0x55, 20)), undefined],
  ['a sample rate of zero', changed(wav, (copy) => copy.writeUInt32LE(0, 24)), undefined],
  [
    'one that overstates the size of its samples',
    changed(wav, (copy) => copy.writeUInt16LE(60_000, 32)),
    2.5,
  ],
  ['half a header', wav.subarray(0, 30), undefined],
  ['a page of HTML', bytes('<html></html>'), undefined],
])('the length of a WAV: %s', (_, file, seconds) => {
  expect(wavSeconds(file)).toBe(seconds);
});

test.each([
  ['pages that loop', changed(tiff, (copy) => copy.writeUInt32LE(copy.readUInt32LE(4), copy.length - 4))],
  ['a pointer past its end', tiff.subarray(0, 100)],
  ['no page', bytes('II*\0\0\0\0\0')],
])('a TIFF with %s is none', (_, file) => {
  expect(tiffPages(file)).toBeUndefined();
});

test.each([
  ['tif', tiff],
  ['pdf', bytes('%PDF-1.7\n\xE2\xE3\n%%EOF\n')],
  ['docx', bytes('PK\x03\x04\0word/document.xml')],
  ['doc', Buffer.concat([bytes('\xD0\xCF\x11\xE0'), Buffer.from('WordDocument', 'utf16le')])],
  ['txt', Buffer.from('Dear Señora Núñez,\r\n\tHello')],
  [undefined, bytes('%PDF-1.7\ncut short')],
  [undefined, bytes('PK\x03\x04\0xl/workbook.xml')],
  [undefined, bytes('MZ\0\0')],
  [undefined, bytes(' \n ')],
  [undefined, wav],
])('a document is judged by its bytes: %s (%#)', (extension, file) => {
  expect(documentKind(file)?.extension).toBe(extension);
});

test("a page is drawn in a sheet's proportions, although a fax's dots are not square", async () => {
  const [written, blank] = [
    sharp(await pageImage({ tiff, index: 0 })),
    sharp(await pageImage({ tiff, index: 1 })),
  ];
  const { width, height } = await written.metadata();
  expect(height / width).toBeCloseTo(11 / 8.5, 1);
  expect((await written.stats()).channels[0].min).toBe(0);
  expect((await blank.stats()).channels[0].min).toBe(255);
  expect(await pageImage({ tiff, index: 3 })).toBeUndefined();
});

test("a fax in a fax machine's own compression is drawn too", async () => {
  const group4 = await sharp(tiff)
    .toColourspace('b-w')
    .tiff({ compression: 'ccittfax4', bitdepth: 1 })
    .toBuffer();
  const { channels } = await sharp(await pageImage({ tiff: group4, index: 0 })).stats();
  expect(channels[0]).toMatchObject({ min: 0, max: 255 });
});

test('a PDF has every page, and a damaged fax gives none', async () => {
  expect((await toPdf(tiff))?.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
  expect(await toPdf(changed(tiff, (copy) => copy.fill(0xff, 24, 60)))).toBeUndefined();
});
