import { readRows } from '../../testing/readRows';
import { column, farCornerWorkbook, rawWorkbook, textCell } from '../../testing/workbooks';
import { formatKind } from './cellText';

const styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs>';
const strings = '<si><r><t>Ada </t></r><r><t>Núñez</t></r><rPh><t>アダ</t></rPh></si>';

test.each([
  ['<c t="s"><v>0</v></c>', 'Ada Núñez'],
  ['<c t="inlineStr"><is><t>R&amp;D_x000A_2</t></is></c>', 'R&D\n2'],
  ['<c t="str"><f>A2&amp;B2</f><v>worked out</v></c>', 'worked out'],
  ['<c t="e"><v>#N/A</v></c>', '#N/A'],
  ['<c t="b"><v>0</v></c>', 'false'],
  ['<c><v>0.30000000000000004</v></c>', '0.3'],
  ['<c><v>5.125550142E9</v></c>', '5125550142'],
  ['<c s="1"><v>46082.5868</v></c>', '2026-03-01 14:05:00'],
  ['<c s="1"><v>5125550142</v></c>', '5125550142'],
  ['<c t="d"><v>2026-03-01T14:05:09</v></c>', '2026-03-01 14:05:09'],
  ['<x:c xmlns:x="x"><x:v>7</x:v></x:c>', '7'],
])('%s reads as %j', async (cell, text) => {
  expect((await readRows(rawWorkbook([`<row>${cell}</row>`], { styles, strings }))).cells).toEqual([[text]]);
});

test.each([
  ['00000', 2108, '02108'],
  ['00000\\-0000', 21081234, '02108-1234'],
  ['[&lt;=99999]00000;00000\\-0000', 2108, '02108'],
  ['000000000000', 413123456, '000413123456'],
  ['\\+0', 6561234567, '+6561234567'],
  ['[&lt;=9999999]###\\-####;\\(###\\)\\ ###\\-####', 5125550142, '(512) 555-0142'],
  ['0 &quot;ports&quot;', 2, '2'],
  ['00', 6.25, '6.25'],
  ['0.0%', 0.0825, '8.25%'],
])('with the format %s, %d reads as %s', async (code, value, text) => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs>`;
  expect((await readRows(rawWorkbook([`<row><c><v>${value}</v></c></row>`], { styles }))).cells).toEqual([
    [text],
  ]);
});

test("an old Mac's dates count from 1904", async () => {
  const settings = '<workbookPr date1904="1"/>';
  const file = rawWorkbook(['<row><c s="1"><v>44620</v></c></row>'], { styles, settings });
  expect((await readRows(file)).cells).toEqual([['2026-03-01 00:00:00']]);
});

test.each([
  ['yyyy\\-mm\\-dd hh:mm:ss.000', 'date'],
  ['[$-409]h:mm AM/PM;@', 'date'],
  ['0.00%', 'percent'],
  ['00000\\-0000', 'mask'],
  ['0.00"%"', 'other'],
  ['[Red]0.0 "days"', 'other'],
  ['General', 'other'],
])('the format %s is of the kind %s', (code, kind) => {
  expect(formatKind(164, code)).toBe(kind);
});

test('the first sheet with content is read, and named if there is another', async () => {
  const read = (...sheets: string[]) => readRows(rawWorkbook(sheets));
  expect(await read('', column('a'), '')).toMatchObject({ cells: [['a']], notices: [] });
  expect((await read('', column('a'), column('b'))).notices).toEqual([expect.stringContaining('"Tab 2"')]);
});

test('a sheet of notes before the table is passed over', async () => {
  const file = rawWorkbook([
    column('Read me', 'Our numbers are on the next tab.'),
    column('number', '5125550142'),
  ]);
  expect((await readRows(file)).cells).toEqual([['number'], ['5125550142']]);
});

test('a sheet that is formatted or merged as far as its last cell is read as it shows', async () => {
  const rows = `${column('number', '5125550142')}<row r="1048576"><c r="XFD1048576" s="1"/></row>`;
  const after = '<mergeCells><mergeCell ref="B1:XFD1048576"/></mergeCells>';
  expect((await readRows(rawWorkbook([rows], { styles, after }))).cells).toEqual([
    ['number'],
    ['5125550142'],
  ]);
});

test('a value in the last cell is refused by its place', async () => {
  await expect(readRows(farCornerWorkbook())).rejects.toMatchObject({
    row: 1_048_576,
    message: expect.stringContaining('column 16384'),
  });
});

test.each([
  [
    'one long text in many cells',
    () =>
      rawWorkbook(['<row><c t="s"><v>0</v></c></row>'.repeat(3000)], {
        strings: `<si><t>${'x'.repeat(30_000)}</t></si>`,
      }),
  ],
  ['many wide rows', () => rawWorkbook([`<row>${textCell('ALL1', 'x')}</row>`.repeat(10_001)])],
  ['a part that unpacks to too much', () => withDeclaredSize(2 ** 30)],
])('a small workbook with %s is too large to open', async (_, make) => {
  await expect(readRows(make())).rejects.toMatchObject({ status: 413 });
});

test('a part that is larger than it says is not unpacked', async () => {
  await expect(readRows(withDeclaredSize(100))).rejects.toThrow('damaged');
});

/** Changes the sheet's size in the zip file's directory. */
function withDeclaredSize(bytes: number) {
  const file = rawWorkbook([column('x'.repeat(50_000))]);
  file.writeUInt32LE(bytes, file.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  return file;
}
