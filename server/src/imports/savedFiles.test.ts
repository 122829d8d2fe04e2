import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Upload } from '../core/http/Upload';
import { startTestServer } from '../testing/testServer';
import { importFile } from './importFile';
import { asteriskRow, freePbxHeader, freePbxRow, freeSwitchRow } from './testing/callFiles';
import { savings, send, workbook } from './testing/files';

const { addPartner, services } = await startTestServer();
const { staff, partnerId, transact } = await addPartner();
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
  FreePBX: [
    freePbxHeader,
    freePbxRow({ src: '2125550100', dst: '600', did: '5125550190', uniqueid: '1772377200.1' }),
    freePbxRow({ src: '5125550190', dst: '912125550100', disposition: 'BUSY', billsec: 0 }),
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
      new_customer: 'Ada Núñez',
      customer_type: 'business',
      contact: 'Ada Núñez',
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
  ['numbers', 'number\n(512) 555-01422', 2, /not a phone number/],
  [
    'customers',
    'name,email,address\nAl Park,a@b.example,"1 Elm St Austin, TX 78701"',
    2,
    /apart with commas/,
  ],
  ['numbers', 'country_code,number\n44,555', 2, /country code 44/],
  ['customers', 'name,email,phone\nAl Park,a@b.example,512-555-01422', 2, /one phone number/],
  [
    'customers',
    'company,name,email\n"Corner Diner,Al Park,a@b.example\nPizza 12",Bo Lee,b@b.example',
    2,
    /row 2 .* row 3/,
  ],
  ['numbers', 'number;name\n5125550141;"Diner\n5125550142;Al\n5125550143;Pizza 12"', 2, /row 2 .* row 4/],
  ['devices', 'mac,comment,model\n805EC0000001,"Shelf,T54W\n805EC0000002,T54W,7"', 2, /row 2 .* row 3/],
  ['tax_rates', 'zip,tax,authority,rate\n78701,"Sales,State,6\n78702,12",State,7', 2, /row 2 .* row 3/],
  ['customers', 'BEGIN:VCARD\nVERSION:3.0\nN:Park;Al\nEMAIL;TYPE=work:a@b.example\nEND:VCARD', null, /vCard/],
  ['customers', '[{"email": "a@b.example"}]', null, /JSON/],
  ['customers', '<html><table><tr><td>email</td></tr></table></html>', null, /web page/],
  ['customers', Buffer.from('89504e470d0a1a0a', 'hex'), null, /picture/],
  [
    'numbers',
    Buffer.from('number,name\n5125550142,Caf\xe9\n5125550143,Caf\xc3\xa9', 'latin1'),
    3,
    /could not be read/,
  ],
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

test('a percentage that a workbook stores as a fraction reads as the sheet shows it', async () => {
  const file = await workbook(
    [
      ['zip', 'tax', 'authority', 'rate'],
      ['787*', 'Sales', 'State', '0.0625'],
    ],
    '0.00%',
  );
  expect((await understood('tax_rates', file)).values).toMatchObject([{ percent: '6.25' }]);
});

test.each([
  ['John Smith, Jr.', { first_name: 'John', last_name: 'Smith Jr.', type: 'personal' }],
  ['Smith, John III', { first_name: 'John', last_name: 'Smith III' }],
  ['Acme, Inc.', { first_name: 'Acme', business_name: 'Acme, Inc.', type: 'business' }],
])('the end of %s is not taken for a first or a last name', async (name, read) => {
  const { values } = await understood('customers', [
    ['name', 'email'],
    [name, 'john@mail.example'],
  ]);
  expect(values).toMatchObject([read]);
});

test("a billing system's headers give a customer's address, but no seat's emergency address", async () => {
  const file = table(`
    Name|Primary Email|Work Phone|DID|Billing Address|Billing Address 2|Billing City|Billing State|Billing Zip
    Ada Park|ada@mail.example|5125550101|5125550142|1 Elm St|2nd Floor|Austin|TX|78701`);
  expect((await understood('customers', file)).values).toMatchObject([
    { phone: '5125550101', street: '1 Elm St', unit: 'FL 2', postal_code: '78701' },
  ]);
  const { columns } = await send(staff, 'seats?dry_run=true', file);
  expect(columns).toContainEqual({ header: 'Billing Address', field: null });
});

test("numbers that a carrier's list shows as out of service are left out", async () => {
  const file = 'DIDs,Status\n5125550141,Active\n5125550142,Disconnected\n5125550143,Port Pending';
  expect(await send(staff, 'numbers?dry_run=true', file)).toMatchObject({ created: 1, skipped: 2 });
});

test('a rate that looks like a fraction is pointed out', async () => {
  const file = 'zip,tax,authority,rate\n78701,Sales,State,0.0825\n78702,Sales,State,0.25';
  const { notices } = await send(staff, 'tax_rates?dry_run=true', file);
  expect(notices).toEqual([expect.stringMatching(/^Row 2: .*below 0.1%/)]);
});

test('the rest of a file that is refused at its first bytes is let through, so that its sender gets the answer', async () => {
  const source = Readable.from([Buffer.alloc(1000), Buffer.alloc(1000), Buffer.alloc(1000)]);
  const { errors } = await importFile('calls', {
    partnerId,
    transact,
    file: new Upload(source, undefined, Infinity),
    options: { dry_run: true },
    signal: new AbortController().signal,
    offload: services.fileWorkers.for({ partnerId }, new AbortController().signal),
    vaults: services,
  });
  expect(errors).toMatchObject([{ message: expect.stringContaining('not a text file') }]);
  await finished(source);
});
