import { PDFDocument, PDFRawStream } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { inspect } from './inspect';

/** Wider than tall, with a black square in its top left corner. */
function picture(background: string) {
  const square = { create: { width: 100, height: 100, channels: 4, background: 'black' } } as const;
  return sharp({ create: { width: 400, height: 300, channels: 4, background } }).composite([
    { input: square, gravity: 'northwest' },
  ]);
}

async function faxed(file: Buffer) {
  const { content, ...facts } = await inspect(file);
  expect(facts).toEqual({ contentType: 'application/pdf', pages: 1 });
  const pdf = await PDFDocument.load(content);
  const [, jpeg] = pdf.context
    .enumerateIndirectObjects()
    .find(([, object]) => object instanceof PDFRawStream && object.contents[0] === 0xff);
  const { data, info } = await sharp(jpeg.contents).greyscale().raw().toBuffer({ resolveWithObject: true });
  const shade = (x: number) => (data[10 * info.width + x] > 240 ? 'white' : 'dark');
  return { width: pdf.getPage(0).getWidth(), topCorners: [shade(10), shade(info.width - 10)] };
}

test.each([
  ['a JPEG of grey paper', () => picture('#bbb').jpeg()],
  ['a PNG with a clear background', () => picture('#0000').png()],
  ['a WebP', () => picture('white').webp()],
])('%s is one page, dark on white', async (_, make) => {
  expect(await faxed(await make().toBuffer())).toEqual({ width: 792, topCorners: ['dark', 'white'] });
});

test('a photo is turned as the camera was held', async () => {
  const file = await picture('white').jpeg().withMetadata({ orientation: 6 }).toBuffer();
  expect(await faxed(file)).toEqual({ width: 612, topCorners: ['white', 'dark'] });
});

test('half a photo is refused', async () => {
  const file = await picture('white').png().toBuffer();
  await expect(inspect(file.subarray(0, 100))).rejects.toThrow('This picture is damaged');
});
