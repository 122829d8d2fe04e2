import { zipSync } from 'fflate';

/** A PDF of these objects, numbered from 2. The first is the root of its pages. */
export function pdfWith(objects: string[]) {
  const all = ['<</Type/Catalog/Pages 2 0 R>>', ...objects];
  const body = all.map((object, index) => `${index + 1} 0 obj ${object} endobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer <</Root 1 0 R>>\n%%EOF\n`);
}

/** Empty pages, under branches of a hundred. `count` is what the file says that it has. */
export function pdfOf(pages: number, { count = pages, page = '' } = {}) {
  const branches = Math.ceil(pages / 100);
  const refer = (first: number, length: number) =>
    Array.from({ length }, (_, index) => `${first + index} 0 R`).join(' ');
  return pdfWith([
    `<</Type/Pages/MediaBox[0 0 612 792]/Count ${count}/Kids[${refer(3, branches)}]>>`,
    ...Array.from({ length: branches }, (_, index) => {
      const size = Math.min(100, pages - index * 100);
      return `<</Type/Pages/Parent 2 0 R/Count ${size}/Kids[${refer(3 + branches + index * 100, size)}]>>`;
    }),
    ...Array.from(
      { length: pages },
      (_, index) => `<</Type/Page/Parent ${3 + Math.floor(index / 100)} 0 R${page}>>`,
    ),
  ]);
}

/** Only the directories of a TIFF. */
export function tiffOf(pages: number, width = 1728, height = 2200) {
  const directoryBytes = 2 + 3 * 12 + 4;
  const file = Buffer.alloc(8 + pages * directoryBytes);
  file.write('II*\0\x08', 'latin1');
  for (let page = 0, at = 8; page < pages; page++, at += directoryBytes) {
    file.writeUInt16LE(3, at);
    for (const [index, [tag, value]] of Object.entries({ 256: width, 257: height, 273: 8 }).entries()) {
      file.writeUInt16LE(Number(tag), at + 2 + index * 12);
      file.writeUInt16LE(4, at + 4 + index * 12);
      file.writeUInt32LE(1, at + 6 + index * 12);
      file.writeUInt32LE(value, at + 10 + index * 12);
    }
    if (page < pages - 1) file.writeUInt32LE(at + directoryBytes, at + directoryBytes - 4);
  }
  return file;
}

export function wordFileOf(pages: number) {
  const xml = (text: string) => new TextEncoder().encode(text);
  return Buffer.from(
    zipSync({
      'word/document.xml': xml('<document/>'),
      'docProps/app.xml': xml(`<Properties><Pages>${pages}</Pages><Words>900</Words></Properties>`),
    }),
  );
}
