import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function setUp() {
  const { staff, add } = await server.addPartner();
  const customer_id = (await add.customer()).id;
  const address = await add.address(customer_id);
  const line = await add.line(customer_id, { e911address_id: address.id });
  const { id } = await add.number();
  const assign = (body = {}, numberId = id) =>
    staff.send('POST', `/v2/phone_numbers/${numberId}/assign`, { customer_id, ...body });
  return { staff, add, customer_id, address, line, id, assign };
}

test('a number goes to a customer, onto a line, to another and off it, as one assignment', async () => {
  const { staff, add, customer_id, line, id, assign } = await setUp();
  const other = await add.line(customer_id);
  for (const [phone_line_id, usage] of [
    [undefined, 'unassigned'],
    [line.id, 'virtual_number'],
    [other.id, 'virtual_number'],
    [null, 'unassigned'],
  ]) {
    expect((await assign({ phone_line_id })).body).toMatchObject({
      customer_id,
      phone_line_id: phone_line_id ?? null,
      usage,
      status: 'enabled',
      aging_until: null,
    });
  }
  expect((await staff.get(`/v2/phone_numbers/${id}/assignments`)).data).toMatchObject([
    { customer_id, ended_at: null },
  ]);
});

test("a new primary number demotes the old one, and takes over the line's emergency address", async () => {
  const { staff, address, line, id, assign } = await setUp();
  await assign({ phone_line_id: line.id, usage: 'primary_number' });
  expect(await staff.get(`/v2/phone_lines/${line.id}?embed=phone_numbers`)).toMatchObject({
    primary_number_id: id,
    e911address_id: address.id,
    e911_status: 'pending',
    phone_numbers: [
      { id, usage: 'primary_number' },
      { id: line.primary_number_id, usage: 'virtual_number', e911address_id: address.id },
    ],
  });
});

test('a primary number stays where it is', async () => {
  const { add, customer_id, line, assign } = await setUp();
  const other = await add.line(customer_id);
  for (const move of [{}, { phone_line_id: other.id }, { phone_line_id: line.id, usage: 'virtual_number' }]) {
    const { status, body } = await assign(move, line.primary_number_id);
    expect([status, body.detail]).toEqual([409, expect.stringContaining('primary number')]);
  }
  expect((await assign({ phone_line_id: line.id }, line.primary_number_id)).body.usage).toBe(
    'primary_number',
  );
});

test("the usage must agree with the line, and the line be the customer's", async () => {
  const { add, line, assign } = await setUp();
  const strangers = await add.line((await add.customer()).id);
  for (const [body, field] of [
    [{ usage: 'virtual_number' }, 'phone_line_id'],
    [{ phone_line_id: line.id, usage: 'unassigned' }, 'usage'],
    [{ phone_line_id: strangers.id }, 'phone_line_id'],
  ]) {
    const answer = await assign(body);
    expect([answer.status, Object.keys(answer.body.errors)]).toEqual([422, [field]]);
  }
});

test('of two customers who are given one number at once, one gets it', async () => {
  const { add, assign } = await setUp();
  const rival = await add.customer();
  const answers = await Promise.all([assign(), assign({ customer_id: rival.id })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409).body.detail).toMatch(/belongs to another customer/);
});

test('two numbers made primary at once leave the line with one', async () => {
  const { staff, add, line, id, assign } = await setUp();
  const ids = [id, (await add.number()).id];
  const answers = await Promise.all(
    ids.map((one) => assign({ phone_line_id: line.id, usage: 'primary_number' }, one)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  const { data } = await staff.get(`/v2/phone_numbers?phone_line_id=${line.id}&sort=usage`);
  expect(data.map(({ usage }) => usage)).toEqual(['primary_number', 'virtual_number', 'virtual_number']);
});
