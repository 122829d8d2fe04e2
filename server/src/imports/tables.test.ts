import { importKinds, importLimits } from '@patchbay/shared-api/rules';
import { freshEmail, freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { freshNumber, send, total } from './testing/files';

const { addPartner, mailTo } = await startTestServer();
const emptyPortal = await startTestServer();

describe('customers', () => {
  test('are created once, match by e-mail in any case, and are left as they are', async () => {
    const { staff, add } = await addPartner();
    const known = await add.customer();
    const email = freshEmail();
    const file = [
      ['Name', 'Email', 'Company', 'Address', 'City', 'State', 'ZIP'],
      ['Other Name', known.email.toUpperCase()],
      ['Park, Zoë', email, 'Park Dental', '500 Congress Ave', 'Austin', 'Texas', '78701'],
    ];
    expect(await send(staff, 'customers?dry_run=true', file)).toMatchObject({
      created: 1,
      existing: 1,
      preview: [{ outcome: 'differs' }, { outcome: 'new' }],
    });
    expect(await total(staff, 'customers')).toBe(1);

    expect(await send(staff, 'customers', file)).toMatchObject({ status: 200, created: 1, existing: 1 });
    expect(await send(staff, 'customers', file)).toMatchObject({ status: 200, created: 0, existing: 2 });
    expect((await staff.get('/v2/customers?sort=first_name&embed=default_address')).data).toMatchObject([
      { first_name: 'Ada' },
      {
        first_name: 'Zoë',
        last_name: 'Park',
        type: 'business',
        default_address: { street_num: '500', state: 'TX' },
      },
    ]);
    expect(await mailTo(email)).toEqual([]);
  });

  test('are welcomed only when their row gives portal access, and not by a preview', async () => {
    const { staff } = await addPartner();
    const email = freshEmail();
    const file = [
      ['name', 'email', 'portal'],
      ['Al Park', email, 'Yes'],
    ];
    await send(staff, 'customers?dry_run=true', file);
    expect(await mailTo(email)).toHaveLength(0);
    await send(staff, 'customers', file);
    expect(await mailTo(email)).toHaveLength(1);
  });

  test("obey the forms' rules, and every fault is named at once", async () => {
    const { staff } = await addPartner();
    const taken = await (await addPartner()).staff.get('/v2/me');
    const twice = freshEmail();
    const { errors } = await send(staff, 'customers', [
      ['First', 'Last', 'Email', 'Type', 'Company', 'Portal', 'Address'],
      ['Al', 'Park', twice],
      ['', 'Park', 'nobody'],
      ['Al', 'Park', freshEmail(), 'Residential', 'Park Dental'],
      ['Al', 'Park', taken.email, '', '', 'yes'],
      ['Al', 'Park', freshEmail(), '', '', '', 'PO Box 12, Austin, TX 78701'],
      ['Bo', 'Park', twice],
    ]);
    expect(errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '3 Email',
      '3 First',
      '4 Company',
      '5 Email',
      '6 Address',
      '7 Email',
    ]);
    expect(await total(staff, 'customers')).toBe(0);
  });

  test('take the columns that the sender chooses over those that the headers suggest', async () => {
    const { staff } = await addPartner();
    const file = [
      ['Name', 'Wer', 'Post'],
      ['ignored', 'Al Park', freshEmail()],
    ];
    expect(await send(staff, 'customers', file)).toMatchObject({
      status: 422,
      errors: [{ column: 'email' }],
    });
    expect(await send(staff, 'customers?columns=-,name,email', file)).toMatchObject({
      created: 1,
      notices: ['These columns are not imported: Name.'],
    });
    expect((await send(staff, 'customers?columns=shoe', file)).errors.columns).toMatch(
      /"shoe" is not one of/,
    );
  });
});

describe('devices', () => {
  test("are never registered twice, and another reseller's is refused without its name", async () => {
    const [ours, theirs] = [await addPartner('First Voice'), await addPartner()];
    await ours.add.device({ macs: ['80:5E:C0:00:00:01'] });
    const file = [
      ['mac', 'model'],
      ['805ec0000001', 'HT802'],
    ];

    expect(await send(ours.staff, 'devices', file)).toMatchObject({ created: 0, existing: 1 });
    expect((await send(ours.staff, 'devices', [file[0], ['805ec0000001', 'T54W']])).status).toBe(422);
    const refusal = await send(theirs.staff, 'devices', file);
    expect(refusal.errors).toEqual([
      { row: 2, column: 'mac', message: 'Duplicate MAC detected: 805EC0000001' },
    ]);
    expect([await total(ours.staff, 'devices'), await total(theirs.staff, 'devices')]).toEqual([1, 0]);
  });

  test('go to the customer that their row names, but are never taken from another', async () => {
    const { staff, add } = await addPartner();
    const [ada, bo] = [await add.customer(), await add.customer()];
    const [mac, inStock] = [freshMac(), (await add.device()).mac];
    const fileFor = (email) => [
      ['mac', 'model', 'customer'],
      [mac, 'HT802', email],
      [inStock, 'HT802', email],
    ];

    expect((await send(staff, 'devices', fileFor('no@one.example'))).errors).toHaveLength(2);
    expect(await send(staff, 'devices', fileFor(ada.email))).toMatchObject({ created: 2 });
    expect((await send(staff, 'devices', fileFor(bo.email))).errors[0].message).toMatch(/another customer/);
    expect(await total(staff, `devices?customer_id=${ada.id}`)).toBe(2);
  });
});

describe('numbers', () => {
  test('go to inventory or to a customer, and one that another reseller has proven is refused', async () => {
    const { staff, add } = await addPartner();
    const { id, email } = await add.customer();
    const file = [['DID', 'Email'], [freshNumber(), email], ['(800) 555-0142']];
    expect(await send(staff, 'numbers', file)).toMatchObject({ created: 2 });
    expect((await staff.get('/v2/phone_numbers?sort=number')).data).toMatchObject([
      { status: 'enabled', customer_id: id, type: 'local', area_code: '512' },
      { status: 'reseller_inventory', type: 'tollfree' },
    ]);

    const { errors } = await send((await addPartner()).staff, 'numbers', [
      ['DID'],
      [freshNumber()],
      [(await add.number()).number],
    ]);
    expect(errors).toEqual([{ row: 3, column: 'DID', message: 'This number is already taken.' }]);
  });
});

test('tax rates are added to the table, and a new figure replaces the old', async () => {
  const { staff } = await addPartner();
  const header = ['ZIP', 'Tax', 'Authority', 'Rate', 'Fee', 'Type'];
  const quote = async () => (await staff.get('/v2/ext/csi/lookup?zipcode=78701&amount=10000')).taxTotal;
  const file = [header, ['787*', 'Sales', 'State', '6,25 %'], ['78701', '911', 'City', '', '$0.50']];

  expect(await send(staff, 'tax_rates', file)).toMatchObject({ created: 2 });
  expect(await send(staff, 'tax_rates', file)).toMatchObject({ created: 0, existing: 2 });
  expect(await quote()).toBe(675);
  await send(staff, 'tax_rates', [header, ['787*', 'Sales', 'State', '7']]);
  expect(await quote()).toBe(750);
  const { errors } = await send(staff, 'tax_rates', [
    header,
    ['787*', 'Sales', 'State', '7', '', 'business'],
  ]);
  expect(errors[0].message).toMatch(/charged twice/);
});

describe('an export', () => {
  const samples = {
    customers: [
      ['name', 'email', 'company', 'phone'],
      ['Zoë Park', 'zoe@mail.example', '=SUM(A1) "Co", Inc', '02079460123'],
      ['Al Park', 'al@mail.example', "'-x"],
      ['Bo Park', 'bo@mail.example'],
    ],
    numbers: [['number', 'name'], ['+442079460123', '@desk'], ['5125550171'], ['8885550171']],
    devices: [
      ['mac', 'model'],
      ['000413123456', '715'],
      ['001565E10001', 'T54W'],
      ['805EC0ABCDEF', 'Generic phone'],
    ],
    tax_rates: [
      ['zip', 'tax', 'authority', 'rate', 'fee'],
      ['021*', 'Sales', 'State', '6.25'],
      ['7870*', '911', 'City', '', '1'],
      ['02108', '911', 'City', '', '0.75'],
    ],
  };
  const generated = /^(id|created_at|updated_at|account_number)$/;

  test.each(Object.keys(samples))('of %s fills an empty portal once, with the same values', async (kind) => {
    const path = `/v2/${kind === 'numbers' ? 'phone_numbers' : kind}`;
    const held = async ({ staff }) =>
      (await staff.get(path)).data
        .map((row) => JSON.stringify(row, (key, value) => (generated.test(key) ? undefined : value)))
        .sort();
    const [source, target] = [await addPartner(), await emptyPortal.addPartner()];
    await send(source.staff, kind, samples[kind]);
    const file = await source.staff.get(`${path}?format=csv`);

    expect(await send(target.staff, kind, file)).toMatchObject({ created: 3, existing: 0 });
    expect(await send(target.staff, kind, file)).toMatchObject({ created: 0, existing: 3 });
    expect(await held(target)).toEqual(await held(source));
  });
});

test.each(importKinds.filter((kind) => kind !== 'calls'))(
  'the template of %s takes its own examples',
  async (kind) => {
    const { staff, add } = await addPartner();
    if (kind !== 'customers') await add.customer({ email: 'ada@example.com', portal_access: false });
    const template = (await staff.get(`/v2/imports/template?kind=${kind}`)).toString();
    const { data: fields } = await staff.get(`/v2/imports/fields?kind=${kind}`);
    const examples = template
      .trim()
      .split(',')
      .map((header) => fields.find(({ name }) => name === header).example);

    const report = await send(staff, `${kind}?dry_run=true`, template + examples.join());
    expect(report).toMatchObject({ created: 1, errors: [] });
    expect(report.columns.filter(({ header, field }) => header !== field)).toEqual([]);
  },
);

test('a file with too many rows or bytes is refused whole', async () => {
  const { staff } = await addPartner();
  const { rows, bytes } = importLimits.devices;
  expect(await send(staff, 'devices', `mac,model\n${'805EC0000009,T54W\n'.repeat(rows + 1)}`)).toMatchObject({
    status: 413,
    detail: expect.stringContaining(`${rows} rows`),
  });
  expect(await send(staff, 'devices', Buffer.alloc(bytes + 1, 'a'))).toMatchObject({
    status: 413,
    detail: expect.stringContaining('2 MB'),
  });
});
