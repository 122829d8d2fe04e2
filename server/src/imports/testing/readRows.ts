import { readSheet } from '../files/readSheet';

async function* inChunks(file: Buffer, size: number) {
  for (let at = 0; at < file.length; at += size) yield file.subarray(at, at + size);
}

/** Reads a whole file in this process. */
export async function readRows(file: Buffer, chunkBytes = 65_536) {
  const sheet = await readSheet(inChunks(file, chunkBytes));
  const rows = [];
  for await (const row of sheet.rows) rows.push(row);
  return { ...sheet, rows, cells: rows.map(({ cells }) => cells) };
}
