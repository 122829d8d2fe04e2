import { jest } from '@jest/globals';
import fc from 'fast-check';
import { Problem } from '../../core/http/Problem';
import { voiceWav } from '../../demo/media';
import { damaged } from '../../testing/generated/damage';
import { seeded } from '../../testing/generated/settings';
import { pdfOf, tiffOf, wordFileOf } from '../testing/documents';
import { inspect } from './inspect';
import { mostDots } from './limits';
import { page, textPages } from './textPages';
import { tiffPages } from './tiff';
import { wavSeconds } from './wav';

test('typesetting keeps every letter in its order, and on the page', () => {
  const piece = fc.oneof(
    fc.constantFrom(' ', '   ', '\n', '\r\n', '\t', '\f'),
    fc.string({ unit: fc.constantFrom(...'abñ€-'), maxLength: 200, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const pages = textPages(pieces.join(''));
      expect(pages.flat().join('').replaceAll(' ', '')).toBe(pieces.join('').replace(/\s/g, ''));
      expect(pages.filter((lines) => lines.length > page.lines)).toEqual([]);
      expect(pages.flat().filter((line) => line.length > page.columns || line.includes('\n'))).toEqual([]);
    }),
    seeded(100),
  );
});

test('a damaged TIFF has pages that can be drawn, or none', () => {
  fc.assert(
    fc.property(damaged(tiffOf(3)), (file) => {
      for (const { width, height, stretch } of tiffPages(file) ?? []) {
        expect(Math.min(width, height, stretch * 4)).toBeGreaterThanOrEqual(1);
        expect(width * height).toBeLessThanOrEqual(mostDots);
      }
    }),
    seeded(1000),
  );
});

test('a damaged WAV has a length that its bytes can hold, or none', () => {
  fc.assert(
    fc.property(damaged(voiceWav(1, 'a seed').subarray(0, 64)), (file) => {
      const seconds = wavSeconds(file) ?? 0;
      expect(seconds >= 0 && seconds <= file.length).toBe(true);
    }),
    seeded(1000),
  );
});

test('a damaged document is taken or refused', async () => {
  // The PDF library warns of each object that it skips.
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  const files = [pdfOf(3), tiffOf(3), wordFileOf(3), Buffer.from('Dear Max,')].map(damaged);
  await fc.assert(
    fc.asyncProperty(fc.oneof(...files), async (file) => {
      const outcome = await inspect(file).catch((error) => error);
      expect(outcome instanceof Problem ? 'refused' : (outcome.contentType ?? outcome)).toEqual(
        expect.any(String),
      );
    }),
    seeded(600),
  );
  warn.mockRestore();
});
