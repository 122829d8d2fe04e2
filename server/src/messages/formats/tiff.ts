// Reads only a TIFF's page directories. The image library that draws the pages reports one resolution for
// both directions, and a fax has two.
import { mostDots, mostPages } from './limits';

export interface TiffPage {
  width: number;
  height: number;
  /** How many times as tall as wide each dot is: about 2 at a fax's standard resolution. */
  stretch: number;
}

export const tiffType = 'image/tiff';

const tag = { width: 256, height: 257, strips: 273, xResolution: 282, yResolution: 283, tiles: 324 };
const type = { short: 3, fraction: 5 };

/** The pages of a TIFF file, or undefined when the bytes are not one, or hold more than a fax can. */
export function tiffPages(file: Buffer): TiffPage[] | undefined {
  const pages = tiffDirectory(file);
  const fits =
    pages && pages.length <= mostPages && pages.every((page) => page.width * page.height <= mostDots);
  return fits ? pages : undefined;
}

/** The same whatever their size, and as far as the first page past the limit. So it is quick for any file. */
export function tiffDirectory(file: Buffer): TiffPage[] | undefined {
  const magic = file.toString('latin1', 0, 4);
  if (magic !== 'II*\0' && magic !== 'MM\0*') return undefined;
  try {
    const pages = readPages(new DataView(file.buffer, file.byteOffset, file.length), magic === 'II*\0');
    return pages?.length ? pages : undefined;
  } catch {
    // A pointer leads out of the file.
    return undefined;
  }
}

function readPages(view: DataView, isLittleEndian: boolean): TiffPage[] | undefined {
  const short = (at: number): number => view.getUint16(at, isLittleEndian);
  const long = (at: number): number => view.getUint32(at, isLittleEndian);
  const valueAt = (entry: number): number => {
    if (short(entry + 2) === type.short) return short(entry + 8);
    const value = long(entry + 8);
    return short(entry + 2) === type.fraction ? long(value) / long(value + 4) : value;
  };

  const pages: TiffPage[] = [];
  const seen = new Set<number>();
  for (let directory = long(4); directory !== 0 && pages.length <= mostPages;) {
    const entries = short(directory);
    if (seen.has(directory) || entries > 200) return undefined;
    seen.add(directory);
    const values = new Map<number, number>();
    for (let index = 0; index < entries; index++) {
      const entry = directory + 2 + index * 12;
      values.set(short(entry), valueAt(entry));
    }
    const [width = 0, height = 0] = [values.get(tag.width), values.get(tag.height)];
    const hasImage = values.has(tag.strips) || values.has(tag.tiles);
    if (!hasImage || !(width >= 1 && height >= 1)) return undefined;
    const stretch = (values.get(tag.xResolution) ?? 1) / (values.get(tag.yResolution) ?? 1);
    pages.push({ width, height, stretch: stretch >= 0.25 && stretch <= 4 ? stretch : 1 });
    directory = long(directory + 2 + entries * 12);
  }
  return pages;
}
