// Recordings and faxes for the demo, made on the spot so that no binary is kept in the repository.
import { deflateSync } from 'node:zlib';
import { Dice } from './Dice';
import { dotsOf, glyph } from './dotFont';

const sampleRate = 8000;
/** A pentatonic scale, in Hz, so that any order of its notes is a tune. */
const notes = [262, 294, 330, 392, 440, 523];

/** A telephone-quality WAV of a soft tune, which stands in for a voice. A seed always gives the same one. */
export function voiceWav(seconds: number, seed: string | number): Buffer {
  const dice = new Dice(String(seed));
  const total = Math.round(seconds * sampleRate);
  const samples = Buffer.alloc(total * 2);
  for (let start = 0; start < total;) {
    const length = Math.min(dice.pick([2000, 2000, 4000]), total - start);
    const step = (2 * Math.PI * dice.pick(notes)) / sampleRate;
    for (let at = 0; at < length; at++) {
      const loudness = 6000 * Math.min(1, at / 100) * (1 - at / length);
      samples.writeInt16LE(Math.round(loudness * Math.sin(at * step)), (start + at) * 2);
    }
    start += length;
  }
  const [pcm, channels, bytesPerSample] = [1, 1, 2];
  const format = Buffer.concat([
    uint16(pcm, channels),
    uint32(sampleRate, sampleRate * bytesPerSample),
    uint16(bytesPerSample, bytesPerSample * 8),
  ]);
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', samples));
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), uint32(content.length), content]);
}

/** A letter page at a fax's standard resolution, whose dots are twice as tall as they are wide. */
const page = { width: 1728, height: 1078, xDpi: 204, yDpi: 98, left: 168, top: 80 };
const dot = { width: 5, height: 3 };

/** A TIFF with a page for each list of lines, in capitals. A page has room for 26 lines of 46 characters. */
export function faxTiff(pages: string[][]): Buffer {
  const parts = [Buffer.from('II*\0')];
  let size = 4;
  for (const lines of pages) {
    const image = deflateSync(draw(lines));
    const padded = Buffer.concat([image, Buffer.alloc(image.length % 2)]);
    // Each page is the pointer to its directory, its two resolutions, its image, and then that directory.
    const [resolutionsAt, imageAt] = [size + 4, size + 20];
    const [short, long, fraction] = [3, 4, 5];
    const tags = [
      [256, short, page.width],
      [257, short, page.height],
      [258, short, 1], // One bit to a dot,
      [259, short, 8], // deflated,
      [262, short, 0], // where 0 is white.
      [273, long, imageAt],
      [278, short, page.height],
      [279, long, image.length],
      [282, fraction, resolutionsAt],
      [283, fraction, resolutionsAt + 8],
    ] as const;
    const part = Buffer.concat([
      uint32(imageAt + padded.length, page.xDpi, 1, page.yDpi, 1),
      padded,
      uint16(tags.length),
      ...tags.flatMap(([tag, type, value]) => [uint16(tag, type), uint32(1, value)]),
    ]);
    parts.push(part);
    size += part.length;
  }
  return Buffer.concat([...parts, uint32(0)]);
}

function draw(lines: string[]): Buffer {
  const bits = Buffer.alloc((page.width * page.height) / 8);
  const fill = (left: number, top: number): void => {
    for (let y = top; y < Math.min(top + dot.height, page.height); y++) {
      for (let x = left; x < Math.min(left + dot.width, page.width); x++) {
        const at = (y * page.width + x) >> 3;
        bits.writeUInt8(bits.readUInt8(at) | (0x80 >> (x % 8)), at);
      }
    }
  };
  for (const [row, line] of lines.entries()) {
    const letters = line.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
    for (const [column, letter] of [...letters].entries()) {
      for (const { x, y } of dotsOf(letter)) {
        fill(
          page.left + (column * (glyph.width + 1) + x) * dot.width,
          page.top + (row * (glyph.height + 5) + y) * dot.height,
        );
      }
    }
  }
  return bits;
}

function uint16(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value, value >> 8]));
}

function uint32(...values: number[]): Buffer {
  return uint16(...values.flatMap((value) => [value, value >> 16]));
}
