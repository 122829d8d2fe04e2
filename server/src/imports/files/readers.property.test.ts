import fc from 'fast-check';
import { Problem } from '../../core/http/Problem';
import { damaged } from '../../testing/generated/damage';
import { seeded } from '../../testing/generated/settings';
import { readCallFile } from '../calls/readCallFile';
import { asteriskRow, freeSwitchRow } from '../testing/callFiles';
import { csv, savings, workbook } from '../testing/files';
import { readRows } from '../testing/readRows';
import { rawWorkbook } from '../testing/workbooks';
import { Unreadable } from './Unreadable';

/** It begins and ends with a letter, since a reader tidies a cell's edges. */
const text = fc
  .string({ unit: fc.constantFrom(...'ab ,;\t"\n&<é€ñ'), maxLength: 8 })
  .map((inner) => `x${inner}y`);
const cell = fc.oneof(text, fc.nat().map(String), fc.constant(''));
const header = ['first', 'second', 'third', 'fourth'];
const table = fc
  .array(fc.tuple(fc.constant('row'), cell, cell, cell), { minLength: 1, maxLength: 30 })
  .map((rows) => [header, ...rows]);

const exactSavings = [
  ...['semicolons', 'tabs', 'a BOM and Windows line endings', 'old Mac line endings', 'UTF-16'],
  ...['big-endian UTF-16 without a BOM', 'Windows-1252', "Excel's sep= line", 'empty rows', 'xlsx'],
];

test('a table reads as it was written, however it is saved and wherever its upload is cut', async () => {
  const chunkBytes = fc.integer({ min: 1, max: 700 });
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom(...exactSavings), chunkBytes, async (rows, way, size) => {
      expect((await readRows(await savings[way](rows), size)).cells).toEqual(rows);
    }),
    seeded(150),
  );
});

const isRefusal = (error: unknown) => error instanceof Unreadable || error instanceof Problem;
const sample = [header, ['Ada', '5125550142', 'a "b", c', 'Núñez']];

test('any bytes are read or refused', async () => {
  const pieces = [
    ...[
      '<row r="9">',
      '<row r="0">',
      '<row>',
      '</row>',
      '<c r="ZZZ1">',
      '<c t="s">',
      '<c t="d">',
      '<c>',
      '</c>',
    ],
    ...['<v>1e999</v>', '<v>-1</v>', '<v>3</v>', '<is><t>a</t></is>', '<row><c><v>1</v></c></row>'],
  ];
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 600 }).map((bytes) => Buffer.from(bytes)),
    damaged(csv(sample)),
    damaged(await workbook(sample)),
    fc.array(fc.constantFrom(...pieces)).map((xml) => rawWorkbook([xml.join('')])),
  );
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const outcome = await readRows(file).catch((error) => error);
      expect(isRefusal(outcome) || Array.isArray(outcome.rows)).toBe(true);
    }),
    seeded(400),
  );
});

test('a damaged call file gives calls that can be stored, or errors', async () => {
  const [from, to] = ['2125550100', '5125550190'];
  const files = [asteriskRow({ src: from, dst: to }), freeSwitchRow({ from, to })].map((row) =>
    damaged(csv([row, row])),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(...files), async (file) => {
      const upload = (async function* () {
        yield file;
      })();
      for await (const { calls, found } of readCallFile({ partnerId: 'acme', tz: 'UTC' }, upload)) {
        expect(calls.length + found.errors.length).toBeGreaterThan(0);
        for (const { story } of calls) {
          expect(story.ended_at.getTime()).toBeGreaterThanOrEqual(story.start_time.getTime());
          expect(JSON.stringify(story)).not.toContain('\\u0000');
        }
      }
    }),
    seeded(400),
  );
});
