// The parts of a workbook that its sheets refer to, as ECMA-376 lays them out.
import { posix } from 'node:path';
import type { OfficeFile } from '../../../core/files/OfficeFile';
import { formatKind, RichText, type Shared, type Style } from './cellText';

/** Excel allows 31 characters. */
const longestSheetName = 100;

interface Parts extends Shared {
  /** In the order of their tabs. */
  sheets: { name: string; path: string }[];
}

export async function readParts(file: OfficeFile): Promise<Parts> {
  const paths = await relatedPaths(file);
  const sheetNames = new Map<string, string>();
  let countsFrom1904 = false;
  const isWorkbook = await file.visit('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr') countsFrom1904 = ['1', 'true'].includes(attributes.date1904 ?? '');
      if (name !== 'sheet') return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const path = paths.get(id);
      if (path) sheetNames.set(path, (attributes.name ?? '').slice(0, longestSheetName));
    },
  });
  if (!isWorkbook) throw new Error('The file has no workbook.');

  const styles = await readStyles(file, paths.get('styles') ?? 'xl/styles.xml');
  return {
    sheets: [...sheetNames].map(([path, name]) => ({ name, path })),
    strings: await readStrings(file, paths.get('sharedStrings') ?? 'xl/sharedStrings.xml'),
    styles,
    countsFrom1904,
  };
}

/** Each part's path, by its id and by its type. */
async function relatedPaths(file: OfficeFile): Promise<Map<string, string>> {
  const paths = new Map<string, string>();
  await file.visit('xl/_rels/workbook.xml.rels', {
    open(_name, { Id, Type = '', Target }) {
      if (!Id || !Target) return;
      const path = posix.resolve('/xl', Target).slice(1);
      paths.set(Id, path).set(posix.basename(Type), path);
    },
  });
  return paths;
}

async function readStrings(file: OfficeFile, path: string): Promise<string[]> {
  const strings: string[] = [];
  const text = new RichText();
  await file.visit(path, {
    open: (name) => text.open(name),
    text: (piece) => text.add(piece),
    close: (name) => (name === 'si' ? strings.push(text.take()) : text.close(name)),
  });
  return strings;
}

async function readStyles(file: OfficeFile, path: string): Promise<Style[]> {
  const ownFormats = new Map<number, Style>();
  const formatIds: number[] = [];
  let list = '';
  await file.visit(path, {
    open(name, { numFmtId = '0', formatCode }) {
      const id = Number(numFmtId);
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) list = name;
      if (name === 'numFmt' && list === 'numFmts')
        ownFormats.set(id, { kind: formatKind(id, formatCode), code: formatCode });
      if (name === 'xf' && list === 'cellXfs') formatIds.push(id);
    },
  });
  return formatIds.map((id) => ownFormats.get(id) ?? { kind: formatKind(id) });
}
