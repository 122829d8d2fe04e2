import { startTestServer } from '../testing/testServer';
import { asteriskRow, freeSwitchRow } from './testing/callFiles';
import { savings, send, workbook } from './testing/files';

const { addPartner } = await startTestServer();
const { staff } = await addPartner();
await send(staff, 'numbers', [['number'], ['5125550190']]);

const table = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split('|'));
const tables = {
  customers: table(`
    first_name|last_name|email|business_name|phone|street|city|state|postal_code
    Ada|Núñez|ada@mail.example|Núñez, Smith & Co; Dental|5125550101|500 Congress Ave|Austin|TX|78701
    Zoë|O’Neil|zoe@mail.example|||1 Beacon St|Boston|MA|02108`),
  devices: table(`
    mac|model|comment|byod
    805EC0000001|Yealink T54W|The 7" one|yes
    000413123456|715||no`),
  numbers: table(`
    number|friendly_name
    5125550142|Café
    +442079460123|`),
  seats: table(`
    customer_email|name|extension|number|mac|model|port|street|city|state|postal_code
    ada@mail.example|Ada Núñez|101|5125550142|805EC0000001|HT802|1|500 Congress Ave|Austin|TX|78701
    ada@mail.example|Zoë Park|102|5125550143|805EC0000001|HT802|2|500 Congress Ave|Austin|TX|78701`),
  tax_rates: table(`
    zipcode|descript|reportto|percent|dollars_per_unit
    787*|Sales tax|State|6.25|
    02108|911 fee|Cañon City||1.5`),
};
const callFiles = {
  Asterisk: [
    asteriskRow({ src: '2125550100', dst: '5125550190' }),
    asteriskRow({ src: '5125550190', dst: '2125550100', disposition: 'BUSY', billsec: 0 }),
  ],
  FreeSWITCH: [
    freeSwitchRow({ from: '2125550100', to: '5125550190' }),
    freeSwitchRow({ from: '5125550190', to: '2125550100', cause: 'USER_BUSY', billsec: 0, uuid: 'a-2' }),
  ],
};

async function understood(kind: string, file) {
  const { created, errors, preview } = await send(staff, `${kind}?dry_run=true&tz=America/Chicago`, file);
  return { created, errors, values: preview.map(({ values }) => values) };
}

describe.each([
  ...Object.entries(tables).map(([kind, rows]) => [kind, kind, rows]),
  ...Object.entries(callFiles).map(([name, rows]) => [name, 'calls', rows]),
])('a file of %s', (_name, kind, rows) => {
  test.each(Object.keys(savings))('reads the same with %s', async (way) => {
    const clean = await understood(kind, rows);
    expect(clean).toMatchObject({ created: 2, errors: [] });
    expect(await understood(kind, await savings[way](rows))).toEqual(clean);
  });
});

test('headers may be in any case or spelling, and in any order', async () => {
  const { values } = await understood('seats', [
    ['Ext.', 'MAC-Address', 'PHONE #', 'E-Mail', 'Full Name', 'Device model', 'Emergency Address'],
    [
      '101',
      '805e.c000.0001',
      '+1 (512) 555–0142',
      'ada@mail.example',
      'Ada Núñez',
      'sip-t54w',
      '500 Congress Ave, Suite 2, Austin, Texas 78701',
    ],
  ]);
  expect(values).toEqual([
    {
      customer_email: 'ada@mail.example',
      name: 'Ada Núñez',
      extension: '101',
      number: '(512) 555-0142',
      mac: '80:5E:C0:00:00:01',
      model: 'Yealink T54W',
      port: '1',
      street: '500 Congress Ave',
      unit: 'STE 2',
      city: 'Austin',
      state: 'TX',
      postal_code: '78701',
      country: 'US',
    },
  ]);
});

test.each([
  '512.555.0142',
  '1-512-555-0142',
  '5125550142.0',
  '5.125550142E+09',
  '5,125,550,142',
  "'5125550142",
  '="5125550142"',
  'tel:+15125550142',
])('%s is a spelling of (512) 555-0142', async (spelling) => {
  const { values } = await understood('numbers', [['number'], [spelling]]);
  expect(values).toEqual([{ number: '(512) 555-0142' }]);
});

test.each([
  ['numbers', 'number\n5.12555E+09', 2, /spreadsheet has shortened/],
  ['numbers', 'number\n555-0142', 2, /area code/],
  ['numbers', '5125550142\n5125550143', 1, /must name the columns/],
  ['numbers', 'number,Number\n5125550142,5125550143', 1, /both hold number/],
  ['numbers', 'number\n', 1, /no rows/],
  ['numbers', 'number,name\n5125550142,Smith, Ada\n5125550143,Zoe', 2, /more cells than the header/],
  ['numbers', 'number,name\n5125550141,Al\n5125550142,"Ada\n5125550143,Zoe', 3, /never closed/],
  ['numbers', 'number,name\n5125550142,"Ada\n5125550143,"Zoe P"\n5125550144,Al', 2, /never closed/],
  ['numbers', 'number,name\n5125550142,#N/A', 2, /spreadsheet error/],
  ['numbers', 'sep=;\nnumber;name\n\n5125550142;"two\nlines"\nnone;Al', 4, /not a phone number/],
  ['numbers', Buffer.from('number,name\n5125550142,A\x81a', 'latin1'), 2, /could not be read/],
  ['numbers', Buffer.from('d0cf11e0a1b11ae1', 'hex'), null, /old or a password-protected/],
  ['numbers', Buffer.from('504b0304ffff', 'hex'), null, /damaged/],
  ['numbers', ' \n', null, /empty/],
  ['devices', 'mac,model\n413123456,715', 2, /leading zeros/],
  ['devices', 'mac,model\n805EC0000001,T54', 2, /not a model/],
  ['devices', 'mac,colour\n805EC0000001,red', 1, /No column holds model/],
  [
    'customers',
    'name,email,street,city,state,zip\nAl Park,a@b.example,1 Elm St,Boston,MA,2108',
    2,
    /dropped the zeros/,
  ],
  ['tax_rates', 'zip,tax,authority,percent\n2108,Sales,State,6', 2, /dropped the zeros/],
  ['tax_rates', 'zip,tax,authority,fee\n02108,911,State,1.250', 2, /whole cents/],
])('%s: %j is refused at row %s', async (kind, file, row, message) => {
  expect(await send(staff, kind, file)).toMatchObject({
    status: 422,
    created: 0,
    errors: [{ row, message: expect.stringMatching(message) }],
  });
});

test("a workbook's errors have the rows that it shows", async () => {
  const file = await workbook([[], ['Our numbers'], [], ['Number', 'Name'], ['5125550142'], [], ['none']]);
  expect((await send(staff, 'numbers', file)).errors).toMatchObject([{ row: 7, column: 'Number' }]);
});

test('a percentage that a workbook stores as a fraction is not taken for a small rate', async () => {
  const file = await workbook(
    [
      ['zip', 'tax', 'authority', 'rate'],
      ['787*', 'Sales', 'State', '0.0625'],
    ],
    '0.00%',
  );
  expect((await send(staff, 'tax_rates', file)).errors).toMatchObject([{ row: 2, column: 'rate' }]);
});
