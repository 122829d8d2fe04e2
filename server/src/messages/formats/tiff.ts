// Reads only a TIFF's page directories. The image library that draws the pages reports one resolution for
// both directions, and a fax has two.

export interface TiffPage {
  width: number;
  height: number;
  /** How many times as tall as wide each dot is: about 2 at a fax's standard resolution. */
  stretch: number;
}

export const tiffType = 'image/tiff';
export const mostPages = 500;
/** A legal page, scanned at 600 dots an inch, has 43 million. */
export const mostDots = 50_000_000;

const tag = { width: 256, height: 257, strips: 273, xResolution: 282, yResolution: 283, tiles: 324 };
const type = { short: 3, fraction: 5 };

/** The pages of a TIFF file, or undefined when the bytes are not one, or hold more than a fax can. */
export function tiffPages(file: Buffer): TiffPage[] | undefined {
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
  for (let directory = long(4); directory !== 0;) {
    const entries = short(directory);
    // The limit on pages also ends a chain of directories that loops.
    if (pages.length === mostPages || entries > 200) return undefined;
    const values = new Map<number, number>();
    for (let index = 0; index < entries; index++) {
      const entry = directory + 2 + index * 12;
      values.set(short(entry), valueAt(entry));
    }
    const [width = 0, height = 0] = [values.get(tag.width), values.get(tag.height)];
    const hasImage = values.has(tag.strips) || values.has(tag.tiles);
    if (!hasImage || !(width * height >= 1 && width * height <= mostDots)) return undefined;
    const stretch = (values.get(tag.xResolution) ?? 1) / (values.get(tag.yResolution) ?? 1);
    pages.push({ width, height, stretch: stretch >= 0.25 && stretch <= 4 ? stretch : 1 });
    directory = long(directory + 2 + entries * 12);
  }
  return pages;
}
