import { freshEmail, freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { freshNumber, send, total } from './testing/files';

const { addPartner, runJobs } = await startTestServer();

const header = [
  'Email',
  'Company',
  'Name',
  'Extension',
  'Number',
  'MAC',
  'Model',
  'Address',
  'Port',
  'SIP user',
  'SIP password',
];

function seat(email: string, index: number, changes = {}) {
  const address = '500 Congress Ave, Austin, TX 78701';
  const cells = [
    email,
    'Park Dental',
    `Seat ${index}`,
    String(101 + index),
    freshNumber(),
    freshMac(),
    'T54W',
    address,
  ];
  return Object.assign(
    [...cells, '', '', ''],
    ...Object.entries(changes).map(([name, text]) => ({ [header.indexOf(name)]: text })),
  );
}

test('a bad MAC in row 17 stops all 25 seats, and the corrected file leaves exactly 25 working lines', async () => {
  const { staff } = await addPartner();
  const email = freshEmail();
  const file = [header, ...Array.from({ length: 25 }, (_, index) => seat(email, index))];
  const spoiled = file.with(16, file[16].with(5, '80:5E:C0:00:00:ZZ'));
  const counts = () =>
    Promise.all(
      ['customers', 'phone_lines', 'phone_numbers', 'devices', 'extensions'].map((list) =>
        total(staff, list),
      ),
    );

  expect(await send(staff, 'seats?dry_run=true', spoiled)).toMatchObject({
    errors: [{ row: 17, column: 'MAC' }],
  });
  expect(await send(staff, 'seats', spoiled)).toMatchObject({
    status: 422,
    created: 0,
    errors: [{ row: 17 }],
  });
  expect(await counts()).toEqual([0, 0, 0, 0, 0]);

  expect(await send(staff, 'seats', file)).toMatchObject({ created: 25, existing: 0 });
  expect(await send(staff, 'seats', file)).toMatchObject({ created: 0, existing: 25 });
  expect(await counts()).toEqual([1, 25, 25, 25, 25]);

  await runJobs();
  const [customer] = (await staff.get('/v2/customers?embed=addresses')).data;
  expect(customer).toMatchObject({ display_name: 'Park Dental', addresses: [{ city: 'Austin' }] });
  expect(await total(staff, 'phone_numbers?usage=primary_number&e911_status=active')).toBe(25);
  const [device] = (await staff.get(`/v2/devices?mac=${file[3][5]}&embed=ports`)).data;
  expect(device.ports[0]).toMatchObject({ status: 'enabled', primary_number: { number: file[3][4] } });
});

test("a seat takes its customer, number and device from what is here, and can't take a port in use", async () => {
  const { staff, add } = await addPartner();
  const [{ id, email }, { number }, { mac }] = [await add.customer(), await add.number(), await add.device()];
  const onAdapter = { MAC: mac, Model: 'HT802', Port: '2' };

  await send(staff, 'seats', [header, seat(email, 0, { ...onAdapter, Number: number })]);
  expect((await staff.get(`/v2/devices?embed=ports`)).data).toMatchObject([
    { customer_id: id, ports: [{ status: 'available' }, { primary_number: { number } }] },
  ]);
  const { errors } = await send(staff, 'seats', [header, seat(email, 1, onAdapter)]);
  expect(errors).toMatchObject([{ column: 'MAC', message: expect.stringContaining('already has a line') }]);
});

test('rows that clash are named, also when they are far apart', async () => {
  const { staff } = await addPartner();
  const email = freshEmail();
  const sound = Array.from({ length: 12 }, (_, index) => seat(email, index));
  const { errors } = await send(staff, 'seats', [
    header,
    ...sound,
    seat(email, 0),
    seat(email, 20, { Number: sound[0][4] }),
    seat(email, 21, { MAC: sound[0][5] }),
    seat(freshEmail(), 22, { MAC: sound[0][5], Port: '2' }),
    seat(email, 23, { Extension: '911' }),
    seat(email, 24, { Port: '17' }),
  ]);
  expect(errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
    '14 Extension',
    '15 Number',
    '16 MAC',
    '17 MAC',
    '18 Extension',
    '19 Port',
  ]);
});

test('a seat that has changed since its import does not pass as done', async () => {
  const { staff } = await addPartner();
  const row = seat(freshEmail(), 0);
  await send(staff, 'seats', [header, row]);
  expect((await send(staff, 'seats', [header, row.with(5, freshMac())])).errors).toMatchObject([
    { column: 'MAC' },
  ]);
});

describe('existing SIP credentials', () => {
  const account = (name: string) => ({ 'SIP user': name, 'SIP password': 'old-Secret-2019' });

  test('stay with the phone, or with a line that has none, and show in no report or audit entry', async () => {
    const { staff } = await addPartner();
    const email = freshEmail();
    const report = await send(staff, 'seats', [
      header,
      seat(email, 0, account('park101')),
      seat(email, 1, { ...account('park102'), MAC: '', Model: '' }),
    ]);
    const [device] = (await staff.get('/v2/devices?embed=ports')).data;
    const { phone_line_id, customer_id } = (await staff.get('/v2/extensions?extension=102')).data[0];

    expect(
      await staff.post(`/v2/devices/${device.id}/ports/${device.ports[0].id}/credentials/reveal`),
    ).toEqual({
      username: 'park101',
      password: 'old-Secret-2019',
    });
    expect(
      await staff.get(`/v2/customers/${customer_id}/phone_lines/${phone_line_id}/sip_credentials`),
    ).toMatchObject({
      user_id: 'park102',
      password: 'old-Secret-2019',
    });
    expect(JSON.stringify([report, await staff.get('/v2/audit_log?limit=100')])).not.toContain('old-Secret');
  });

  test("that are not the line's own refuse the row of a seat that is here", async () => {
    const { staff } = await addPartner();
    const row = seat(freshEmail(), 0, account('park201'));
    const faults = async (changed) =>
      (await send(staff, 'seats', [header, changed])).errors.map(({ column }) => column);
    await faults(row);
    expect(await faults(row)).toEqual([]);
    expect(await faults(row.with(9, 'park202'))).toEqual(['SIP user']);
    expect(await faults(row.with(10, 'new-Secret-2026'))).toEqual(['SIP password']);
  });

  test.each(['TAKEN7', 'trunk', 'anonymous', 'a]b'])('cannot have the name %s', async (name) => {
    await send((await addPartner()).staff, 'seats', [header, seat(freshEmail(), 0, account('taken7'))]);
    const { errors } = await send((await addPartner()).staff, 'seats', [
      header,
      seat(freshEmail(), 0, account(name)),
    ]);
    expect(errors).toMatchObject([{ row: 2, column: 'SIP user' }]);
  });
});

test("a company whose seats have their users' e-mail addresses is pointed out", async () => {
  const { staff } = await addPartner();
  const file = [header, seat(freshEmail(), 0), seat(freshEmail(), 1)];
  const { notices } = await send(staff, 'seats?dry_run=true', file);
  expect(notices).toContainEqual(expect.stringMatching(/^Row 3: .*two customers/));
});

test('another name or emergency address is shown as a difference, and applied only when asked', async () => {
  const { staff } = await addPartner();
  const row = seat(freshEmail(), 0);
  const moved = [header, row.with(2, 'Lobby').with(7, '1 Elm St, Austin, TX 78702')];
  const stored = async () => {
    const [[line], [number]] = [
      (await staff.get('/v2/phone_lines')).data,
      (await staff.get('/v2/phone_numbers')).data,
    ];
    const address = await staff.get(`/v2/customers/${line.customer_id}/addresses/${number.e911address_id}`);
    return `${line.name}, ${address.street_name}`;
  };
  await send(staff, 'seats', [header, row]);

  expect(await send(staff, 'seats', moved)).toMatchObject({
    differing: 1,
    preview: [{ outcome: 'differs' }],
    differences: [
      { row: 2, field: 'name', stored: 'Seat 0', given: 'Lobby' },
      {
        row: 2,
        field: 'address',
        stored: '500 Congress Ave, Austin, TX 78701',
        given: '1 Elm St, Austin, TX 78702',
      },
    ],
  });
  await send(staff, 'seats?update=true&dry_run=true', moved);
  expect(await stored()).toBe('Seat 0, Congress Ave');
  await send(staff, 'seats?update=true', moved);
  expect(await stored()).toBe('Lobby, Elm St');
  expect(await send(staff, 'seats', moved)).toMatchObject({
    differing: 0,
    preview: [{ outcome: 'existing' }],
  });
});

test("a home's seat keeps its name, and the preview shows the customer that it makes", async () => {
  const { staff, add } = await addPartner();
  const file = [
    ['customer_email', 'customer_name', 'name', 'number'],
    [freshEmail(), 'Ada Park', 'Living Room', (await add.number()).number],
  ];
  expect((await send(staff, 'seats', file)).preview).toMatchObject([
    { values: { new_customer: 'Ada Park', customer_type: 'personal', contact: 'Ada Park' } },
  ]);
  expect((await staff.get('/v2/phone_lines')).data).toMatchObject([
    { name: 'Living Room', customer_name: 'Ada Park', customer_type: 'personal' },
  ]);
});

test("a seat's line goes by its extension's name, also when that changes", async () => {
  const { staff, add } = await addPartner();
  await send(staff, 'seats', [
    ['customer_email', 'name', 'extension', 'number'],
    [freshEmail(), 'Ada Park', '101', (await add.number()).number],
  ]);
  const [{ id, customer_id }] = (await staff.get('/v2/extensions')).data;
  await staff.put(`/v2/customers/${customer_id}/extensions/${id}`, { display_name: 'Bo Lee' });
  expect((await staff.get('/v2/phone_lines')).data).toMatchObject([{ label: 'Bo Lee · 101' }]);
});

test('a row that gives its customer another name is told who gets the line', async () => {
  const { staff, add } = await addPartner();
  const { email } = await add.customer({ type: 'business', business_name: 'Núñez Dental' });
  const { notices } = await send(staff, 'seats?dry_run=true', [
    ['customer_email', 'customer_name', 'name', 'number'],
    [email, 'NUNEZ DENTAL', 'Desk', freshNumber()],
    [email, 'Other Inc', 'Lobby', freshNumber()],
  ]);
  expect(notices).toContain(
    'Row 3: The customer with this e-mail address is Núñez Dental, so the line is theirs.',
  );
});

test('a seat with a user e-mail gets its user, once, and a line in use gets none', async () => {
  const { staff } = await addPartner();
  const [email, ada] = [freshEmail(), freshEmail()];
  const columns = [...header, 'User Email'];
  const [first, second] = [
    [...seat(email, 0, { Name: 'Ada Núñez' }), ada],
    seat(email, 1, { Name: 'Bo Lind' }),
  ];
  const users = async () => {
    const [{ id }] = (await staff.get('/v2/customers')).data;
    return (await staff.get(`/v2/customers/${id}/users`)).data;
  };
  for (const created of [2, 0]) {
    expect(await send(staff, 'seats', [columns, first, [...second, '']])).toMatchObject({ created });
    expect(await users()).toMatchObject([
      { email: ada, first_name: 'Ada', last_name: 'Núñez', extension: '101' },
    ]);
  }
  const refusal = await send(staff, 'seats', [columns, [...second, freshEmail()]]);
  expect(refusal).toMatchObject({ status: 422, errors: [{ row: 2, column: 'User Email' }] });
  expect(await users()).toHaveLength(1);
});

test('seats that have only an extension are made without a number, once', async () => {
  const { staff } = await addPartner();
  const email = freshEmail();
  const file = [header, seat(email, 0), seat(email, 1, { Number: '' }), seat(email, 2, { Number: '' })];
  expect(await send(staff, 'seats', file)).toMatchObject({ created: 3 });
  expect(await send(staff, 'seats', file)).toMatchObject({ created: 0, existing: 3 });
  expect([await total(staff, 'phone_lines'), await total(staff, 'phone_numbers')]).toEqual([3, 1]);
  expect(await send(staff, 'seats', [header, seat(email, 3, { Number: '', Extension: '' })])).toMatchObject({
    errors: [{ column: 'Number' }],
  });
});
