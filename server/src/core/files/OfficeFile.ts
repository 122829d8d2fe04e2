import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';

const mostParts = 10_000;

/** Names are without their prefixes, which differ between the programs that write a format. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** A zip file of XML parts, such as a workbook or a Word file. Its methods throw if it is damaged. */
export class OfficeFile {
  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry>,
  ) {}

  static async open(file: Buffer): Promise<OfficeFile> {
    const zip = await fromBufferPromise(file);
    if (zip.entryCount > mostParts) throw new Error('The file has too many parts.');
    const parts = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
    return new OfficeFile(zip, parts);
  }

  /** As the file declares it. A part that turns out larger is not read any further. */
  get unpackedBytes(): number {
    return [...this.parts.values()].reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  }

  /** Reads a part as it is unpacked. False if there is no such part. */
  async visit(path: string, visitor: XmlVisitor): Promise<boolean> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) return false;
    const parser = new SaxesParser({ xmlns: false, position: false });
    parser.on('opentag', ({ name, attributes }) => visitor.open?.(localName(name), attributes));
    parser.on('text', (text) => visitor.text?.(text));
    parser.on('cdata', (text) => visitor.text?.(text));
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name)));
    for await (const text of (await this.zip.openReadStreamPromise(entry)).setEncoding('utf8'))
      parser.write(text);
    parser.close();
    return true;
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
