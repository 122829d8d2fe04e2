import iconv from 'iconv-lite';
import writeWorkbook from 'write-excel-file/node';
import type { Client } from '../../testing/client';

type Rows = string[][];

function delimited(rows: Rows, delimiter = ',', ending = '\n') {
  const cell = (text: string) =>
    text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => row.map(cell).join(delimiter) + ending).join('');
}

export const csv = (rows: Rows) => Buffer.from(delimited(rows));

/** As a spreadsheet would: what looks like a quantity becomes one. */
export function workbook(rows: Rows, format?: string): Promise<Buffer> {
  const cell = (value: string) =>
    /^(0|[1-9]\d*)(\.\d*[1-9])?$/.test(value) ? { type: Number, value: Number(value), format } : { value };
  return writeWorkbook(rows.map((row) => row.map((value) => (value ? cell(value) : null)))).toBuffer();
}

/** The ways in which people and their programs save a table. */
export const savings: Record<string, (rows: Rows) => Buffer | Promise<Buffer>> = {
  semicolons: (rows) => Buffer.from(delimited(rows, ';')),
  tabs: (rows) => Buffer.from(delimited(rows, '\t')),
  'a BOM and Windows line endings': (rows) => Buffer.from(`\ufeff${delimited(rows, ',', '\r\n')}`),
  'old Mac line endings': (rows) => Buffer.from(delimited(rows, ',', '\r')),
  'no last line ending': (rows) => Buffer.from(delimited(rows).trimEnd()),
  'UTF-16': (rows) => Buffer.from(`\ufeff${delimited(rows, '\t', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16 without a BOM': (rows) => Buffer.from(delimited(rows), 'utf16le').swap16(),
  'Windows-1252': (rows) => iconv.encode(delimited(rows, ';', '\r\n'), 'windows-1252'),
  "Excel's sep= line": (rows) => Buffer.from(`sep=;\r\n${delimited(rows, ';')}`),
  'a title': (rows) => Buffer.from(`Our list, March 2026\n\n${delimited(rows, ';')}`),
  'empty rows': (rows) => csv(rows.flatMap((row) => [row, [], row.map(() => '')])),
  'a row of totals': (rows) => csv([...rows, ['Total', '', '12.5']]),
  'full-width digits': (rows) =>
    csv(
      rows.map((row) =>
        row.map((text) =>
          /^\d{10}$/.test(text)
            ? text.replace(/\d/g, (digit) => '０１２３４５６７８９'[Number(digit)])
            : text,
        ),
      ),
    ),
  'spaces around values': (rows) => csv(rows.map((row) => row.map((text) => ` ${text}\u00a0`))),
  'an empty last column': (rows) => csv(rows.map((row) => [...row, ''])),
  xlsx: (rows) => workbook(rows),
  'xlsx with a title': (rows) => workbook([['Our list'], [], ...rows]),
};

/** Answers with the status beside the report. */
export async function send(staff: Client, kindAndQuery: string, file: Rows | Buffer | string) {
  const bytes = Array.isArray(file) ? csv(file) : Buffer.from(file);
  const { status, body } = await staff.send('POST', `/v2/imports/${kindAndQuery}`, bytes);
  return { ...body, status };
}

export async function total(staff: Client, list: string): Promise<number> {
  return (await staff.get(`/v2/${list}`)).total;
}

let numbersMade = 0;

/** Numbers are unique across partners, so each test needs its own. */
export function freshNumber(): string {
  return `1512${7000000 + ++numbersMade}`;
}
