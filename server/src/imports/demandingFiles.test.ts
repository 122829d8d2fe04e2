import { startTestServer } from '../testing/testServer';
import { asteriskRow } from './testing/callFiles';
import { send } from './testing/files';
import { farCornerWorkbook, rawWorkbook } from './testing/workbooks';

const { addPartner } = await startTestServer();
const { staff } = await addPartner();
const spaces = (count: number) => ' '.repeat(count);
const customer = (name: string, street = '') => [
  ['name', 'email', 'street'],
  [name, 'ada@mail.example', street],
];
const longCall = asteriskRow({ src: '2125550100', dst: '5125550190' }).with(4, `a${spaces(90_000)}b`);

test.each([
  ['a value in the last cell', 'numbers', farCornerWorkbook(), 1_048_576, /1000 columns/],
  [
    'a value after many delimiters',
    'numbers',
    `number\n5125550142${','.repeat(200_000)}x`,
    2,
    /1000 columns/,
  ],
  ['an endless cell', 'numbers', `number\n5125550142\n"${'x\n'.repeat(2_000_000)}`, 3, /100000 characters/],
  ['a long name', 'customers', customer(`a${spaces(90_000)}b`), 2, /too long/],
  ['gaps in an address', 'customers', customer('Ada Park', `a,${spaces(600)}`.repeat(3) + 'a'), 2, /./],
  ['an error for a caller', 'calls', [asteriskRow({ src: '#REF!', dst: '5125550190' })], 1, /#REF!/],
  ['a long caller id', 'calls', [longCall], 1, /no switch writes/],
])('a file with %s is refused at its row', async (_, kind, file, row, message) => {
  const { status, errors } = await send(staff, `${kind}?tz=UTC`, file);
  expect(status).toBe(422);
  expect(errors[0]).toMatchObject({ row, message: expect.stringMatching(message) });
});

test('a workbook is not read past its limit of rows', async () => {
  const file = rawWorkbook([`${'<row><c><v>1</v></c></row>'.repeat(2000)}<never closed`]);
  expect(await send(staff, 'devices', file)).toMatchObject({
    status: 413,
    detail: expect.stringContaining('1000 rows at most'),
  });
});

test('empty cells after each row are no fault, however many', async () => {
  const file = ['number', '5125550142'].map((text) => text + ','.repeat(16_383)).join('\n');
  expect(await send(staff, 'numbers?dry_run=true', file)).toMatchObject({ created: 1, errors: [] });
});

test('a body of JSON with too many values is refused before it is parsed', async () => {
  const { status, body } = await staff.send('PUT', '/v2/tax_rates', { rates: Array(500_000).fill({}) });
  expect([status, body.detail]).toEqual([422, expect.stringContaining('100000 values')]);
});
