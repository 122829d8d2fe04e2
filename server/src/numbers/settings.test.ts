import { poBox } from '../testing/fixtures';
import { spyCarrier } from '../testing/spyCarrier';
import { startTestServer } from '../testing/testServer';

const carrier = spyCarrier();
const server = await startTestServer({ carrier });
afterEach(server.runJobs);

async function setUp() {
  const { staff, add } = await server.addPartner();
  const customer = await add.customer();
  const address = await add.address(customer.id);
  const line = await add.line(customer.id);
  const put = (changes, id = line.primary_number_id) => staff.send('PUT', `/v2/phone_numbers/${id}`, changes);
  return { staff, add, customer, address, line, put };
}

test('names are set, left and cleared, and a CNAM is kept in capitals', async () => {
  const { put } = await setUp();
  await put({ friendly_name: ' Front desk ', cnam: 'Acme & Sons' });
  expect((await put({})).body).toMatchObject({ friendly_name: 'Front desk', cnam: 'ACME & SONS' });
  expect((await put({ cnam: null })).body).toMatchObject({ friendly_name: 'Front desk', cnam: null });
});

test('a refused change names its field and saves nothing', async () => {
  const { add, customer, address, put } = await setUp();
  const box = await add.address(customer.id, poBox);
  const strangers = await add.address((await add.customer()).id);
  for (const [changes, field] of [
    [{ cnam: 'Sixteen letters!' }, 'cnam'],
    [{ cnam: 'Núñez' }, 'cnam'],
    [{ status: 'deleted' }, 'status'],
    [{ e911enabled: true }, 'e911address_id'],
    [{ e911enabled: false, e911address_id: address.id }, 'e911address_id'],
    [{ e911address_id: box.id }, 'e911address_id'],
    [{ e911address_id: strangers.id }, 'e911address_id'],
  ]) {
    const { status, body } = await put({ friendly_name: 'Lost', ...changes });
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  }
  expect((await put({})).body).toMatchObject({ friendly_name: null, e911enabled: false });
});

test('only a number in service is suspended, resumed or given an emergency address', async () => {
  const { add, address, put } = await setUp();
  expect((await put({ status: 'disabled' })).body).toMatchObject({
    status: 'disabled',
    usage: 'primary_number',
  });
  expect((await put({ status: 'enabled' })).body.status).toBe('enabled');

  const spare = await add.number();
  for (const changes of [{ status: 'enabled' }, { e911address_id: address.id }]) {
    const { status, body } = await put(changes, spare.id);
    expect([status, body.detail]).toEqual([409, expect.stringContaining('not in service')]);
  }
});

test('saving the same address tries a failure again, but leaves a confirmation alone', async () => {
  const { staff, address, line, put } = await setUp();
  const enable = async () => (await put({ e911enabled: true, e911address_id: address.id })).body.e911_status;
  carrier.setEmergencyAddress.mockResolvedValueOnce({ status: 'refused', reason: 'No such street.' });
  for (const expected of ['pending', 'pending', 'active']) {
    expect(await enable()).toBe(expected);
    await server.runJobs();
  }
  expect(carrier.setEmergencyAddress).toHaveBeenCalledTimes(2);
  expect((await staff.get(`/v2/phone_lines/${line.id}`)).e911_status).toBe('active');
  expect((await put({ e911enabled: false })).body).toMatchObject({
    e911_status: 'disabled',
    e911address_id: null,
  });
});

test('what is in service without an emergency address is listed and counted', async () => {
  const { staff, add, customer, address, line: bare, put } = await setUp();
  await put({ status: 'disabled' });
  carrier.setEmergencyAddress.mockResolvedValueOnce({ status: 'refused', reason: 'No such street.' });
  const refused = await add.line(customer.id, { e911address_id: address.id });
  await server.runJobs();
  await add.line(customer.id, { e911address_id: address.id });
  const outboundOnly = await add.line(customer.id, { e911address_id: address.id });
  await staff.post(`/v2/phone_numbers/${outboundOnly.primary_number_id}/disconnect`);
  await staff.post(`/v2/customers/${customer.id}/external_numbers`, { phone_number: '9075550142' });

  for (const [resource, ids] of [
    ['phone_numbers', [bare.primary_number_id, refused.primary_number_id]],
    ['phone_lines', [bare.id, refused.id, outboundOnly.id]],
  ]) {
    const { data } = await staff.get(`/v2/${resource}?lacks_e911=true&sort=created_at`);
    expect(data.map(({ id }) => id)).toEqual(ids);
    expect((await staff.get(`/v2/${resource}/stats`)).total_lacking_e911).toBe(ids.length);
  }
});

test('an end user names their number, and changes nothing else of it', async () => {
  const { add, signInAs } = await server.addPartner();
  const customer = await add.customer();
  const url = `/v2/phone_numbers/${(await add.line(customer.id)).primary_number_id}`;
  const endUser = await signInAs({ customer_id: customer.id });
  expect(await endUser.put(url, { friendly_name: 'Kitchen' })).toMatchObject({ friendly_name: 'Kitchen' });
  for (const changes of [{ cnam: 'BANK' }, { status: 'disabled' }, { e911enabled: false }])
    expect((await endUser.send('PUT', url, { friendly_name: 'Hall', ...changes })).status).toBe(403);
});

test("an emergency address must be the number's own customer's", async () => {
  const { put } = await setUp();
  const { address: foreign } = await setUp();
  expect((await put({ e911address_id: foreign.id })).status).toBe(422);
});
