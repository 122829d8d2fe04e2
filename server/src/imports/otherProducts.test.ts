import iconv from 'iconv-lite';
import { startTestServer } from '../testing/testServer';
import { send } from './testing/files';

const { staff } = await (await startTestServer()).addPartner();

async function understood(kind: string, file: string | Buffer) {
  const { errors, preview } = await send(staff, `${kind}?dry_run=true`, file);
  expect(errors).toEqual([]);
  return preview.map(({ values }) => values);
}

test.each([
  [
    'Google Contacts',
    'First Name,Last Name,Organization Name,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value,Address 1 - Formatted,Address 1 - Street,Address 1 - City,Address 1 - Region,Address 1 - Postal Code',
    'Ada,Park,Park Dental,* Work,ada@mail.example ::: ada@home.example,(512) 555-0188 x12,"1 Elm St\nAustin, TX 78701",1 Elm St,Austin,TX,78701',
  ],
  [
    'Outlook',
    'First Name,Last Name,Company,Business Street,Business City,Business State,Business Postal Code,Home Street,Business Phone,Primary Phone,E-mail Address,E-mail Type',
    'Ada,Park,Park Dental,1 Elm St,Austin,TX,78701,,512-555-0188 ext. 12,,ada@mail.example,SMTP',
  ],
  [
    'Xero',
    '*ContactName,EmailAddress,FirstName,LastName,Company,POAddressLine1,POCity,PORegion,POPostalCode,PhoneNumber,Ext',
    'Park Dental,ada@mail.example,Ada,Park,Park Dental,1 Elm St,Austin,TX,78701,5125550188,12',
  ],
])("a customer is read from %s's columns", async (_, ...lines) => {
  expect(await understood('customers', lines.join('\n'))).toMatchObject([
    {
      ...{ first_name: 'Ada', last_name: 'Park', business_name: 'Park Dental', email: 'ada@mail.example' },
      ...{
        phone: '5125550188',
        phone_extension: '12',
        street: '1 Elm St',
        state: 'TX',
        postal_code: '78701',
      },
    },
  ]);
});

test.each([
  ['country_code,phone_number\n44,2079460123', '+44 20 7946 0123'],
  ['Country code,Number\n+44,020 7946 0123', '+44 20 7946 0123'],
  ['country,number\nGB,442079460123', '+44 20 7946 0123'],
  ['country,number\nUnited Kingdom,2079460123', '+44 20 7946 0123'],
  [
    'id,country_code,phone_number,created_at,updated_at\n1,44,2079460123,2026-01-01,2026-01-01',
    '+44 20 7946 0123',
  ],
  ['country_code,area_code,number\n44,20,79460123', '+44 20 7946 0123'],
  ['country_code,number\n1,2079460123', '(207) 946-0123'],
  ['country,number\nUS,12079460123', '(207) 946-0123'],
  ['NPA,number\n207,946-0123', '(207) 946-0123'],
  ['area code,number\n207,2079460123', '(207) 946-0123'],
])('%j is the number %s', async (file, number) => {
  expect(await understood('numbers', file)).toEqual([{ number }]);
});

test.each([
  ['seats', 'extension,name,avpf,bundle\n101,Desk,no,no', ['extension', 'name', 'avpf', 'bundle']],
  ['seats', 'extension,a,b,c,d\n101,no,no,user,first', ['extension', 'a', 'b', 'c', 'd']],
  [
    'customers',
    'First,Last,Kind,Best way,Role\nAl,Park,Business,Mobile,Contact',
    ['First', 'Last', 'Kind', 'Best way', 'Role'],
  ],
])('the first row of the %s %j is the header', async (kind, file, headers) => {
  const { columns } = await send(staff, `${kind}?dry_run=true`, file);
  expect(columns.map(({ header }) => header)).toEqual(headers);
});

test('a note on several lines is one cell', async () => {
  const file = 'mac,model,comment\n805EC0000001,T54W,"Call Al,\n5125550142"';
  expect(await understood('devices', file)).toMatchObject([{ comment: 'Call Al, 5125550142' }]);
});

test.each(['utf-8', 'windows-1252'])("a long file's only accent is read in %s", async (encoding) => {
  const file = `number,name\n${`,${' '.repeat(50_000)}\n`.repeat(10)}5125550142,Café`;
  expect(await understood('numbers', iconv.encode(file, encoding))).toMatchObject([
    { friendly_name: 'Café' },
  ]);
});

test.each([
  ['44', '2079460123', '442079460123'],
  ['GB', '020 7946 0123', '442079460123'],
  ['Mexico', '55 1234 5678', '525512345678'],
  ['France', '(512) 555-0142', '5125550142'],
  ['US', '2079460123', '2079460123'],
])("with the country %s, a customer's phone %s is %s", async (country, phone, stored) => {
  const file = `Name,Email,Country code,Phone\nAl Bo,al@mail.example,${country},${phone}`;
  const [read] = await understood('customers', file);
  expect(read.phone.replace('+', '')).toBe(stored);
});

test.each([
  '500 Congress Ave\nSuite 200\nAustin, TX 78701',
  '500 Congress Ave, Suite 200,\r\nAustin TX 78701',
  '500 Congress Ave, Suite 200, Austin TX 78701',
])('%j in one cell is an address', async (address) => {
  expect(
    await understood('customers', `Name,Email,Address\nAl Bo,al@mail.example,"${address}"\nTotal: 1,`),
  ).toMatchObject([
    { street: '500 Congress Ave', unit: 'STE 200', city: 'Austin', state: 'TX', postal_code: '78701' },
  ]);
});
