import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff, add } = partner;

const customer = await add.customer({
  type: 'business',
  business_name: "O'Brien & Søn Café",
  first_name: 'Zoë',
  last_name: 'Müller-Lüdenscheidt',
  email: 'zoe@obrien.example',
  phone: '3035550177',
});
const number = await staff.post('/v2/phone_numbers', { phone_number: '15125550142' });
const device = await add.device({ macs: ['80:5E:C0:AB:CD:01'] });
const line = await add.line(customer.id, { primary_number_id: number.id, ports: [device.ports[0].id] });
const stock = await add.device({ macs: ['80:5E:C0:AB:CD:02'] });

async function found(q: string, client = staff) {
  const groups = await client.get(`/v2/search?${new URLSearchParams({ q })}`);
  return Object.values(groups).flatMap((hits) => hits.map(({ id }) => id));
}

describe('search', () => {
  test.each([
    '(512) 555-0142',
    '+1 512.555.0142',
    '5550142',
    '1-512-555-0142',
    '\u202A+1 (512) 555‑0142\u202C',
    'tel:+15125550142',
    'sip:15125550142@sip.example',
    '00 1 512 555 0142',
  ])('finds the number from %j', async (q) => expect(await found(q)).toContain(number.id));

  test.each([
    '805ec0abcd01',
    '80-5E-C0-AB-CD-01',
    '805e.c0ab.cd01',
    '80 5e c0 ab cd 01',
    'cd:01',
    'MAC: 805EC0ABCD01',
  ])('finds only the device from %j', async (q) => expect(await found(q)).toEqual([device.id]));

  test.each([
    'o’brien',
    'OBRIEN son',
    'cafe',
    'zoe muller',
    'Müller, Zoë',
    'ZOE@obrien.example',
    '+1 303 555 0177',
    customer.account_number,
  ])('finds the customer from %j', async (q) => expect(await found(q)).toContain(customer.id));

  test.each(['%%', '__', '  ', "''", 'nobody'])('finds nothing from %j', async (q) =>
    expect(await found(q)).toEqual([]),
  );

  test('needs two characters', async () =>
    expect((await staff.send('GET', '/v2/search?q=a')).status).toBe(422));

  test('gives ten of a kind at most', async () => {
    const other = await server.addPartner();
    for (let count = 0; count < 11; count++) await other.add.customer({ last_name: 'Common' });
    expect(await found('common', other.staff)).toHaveLength(10);
  });

  test('finds nothing of another reseller', async () => {
    const rival = (await server.addPartner()).staff;
    for (const q of ['5125550142', '805ec0', 'obrien']) expect(await found(q, rival)).toEqual([]);
  });

  test('finds an end user only their own numbers and devices', async () => {
    const endUser = await partner.signInAs({ customer_id: customer.id });
    expect(await found('805ec0', endUser)).toEqual([device.id]);
    expect(await found('obrien', endUser)).not.toContain(customer.id);
    expect(await found('805ec0')).toEqual([device.id, stock.id]);
  });
});

describe('recent', () => {
  const namesFor = async (user) => (await user.get('/v2/recent')).data.map(({ name }) => name);

  test("is each user's own, newest first, with each item once", async () => {
    const [user, colleague] = [await partner.signInAs({ role: 'read_only' }), await partner.signInAs()];
    for (const [kind, { id }] of [
      ['customer', customer],
      ['device', device],
      ['line', line],
      ['customer', customer],
    ]) {
      await user.post('/v2/recent', { kind, id });
    }
    expect(await namesFor(user)).toEqual(["O'Brien & Søn Café", '(512) 555-0142', '805EC0ABCD01']);
    expect(await namesFor(colleague)).toEqual([]);
  });

  test('keeps the last twenty', async () => {
    const other = await server.addPartner();
    for (let count = 1; count <= 21; count++) {
      const { id } = await other.add.customer({ first_name: 'No.', last_name: String(count) });
      await other.staff.post('/v2/recent', { kind: 'customer', id });
    }
    const names = await namesFor(other.staff);
    expect([names.length, names[0], names.at(-1)]).toEqual([20, 'No. 21', 'No. 2']);
  });
});
