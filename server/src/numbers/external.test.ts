import { spyCarrier } from '../testing/spyCarrier';
import { startTestServer } from '../testing/testServer';

const carrier = spyCarrier();
const server = await startTestServer({ carrier });
const { staff, add } = await server.addPartner();
const { id: customer_id } = await add.customer();
const line = await add.line(customer_id);
const enter = (phone_number) =>
  staff.send('POST', `/v2/customers/${customer_id}/external_numbers`, { phone_number });

test('an external number is a caller id and nothing more', async () => {
  const { body: external } = await enter('907.555.0142');
  expect(external).toMatchObject({
    type: 'external',
    number: '19075550142',
    area_code: '907',
    country: 'US',
  });
  const callerId = { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: external.number };
  expect(await add.line(customer_id, callerId)).toMatchObject(callerId);

  const path = `/v2/phone_numbers/${external.id}`;
  expect((await staff.send('POST', `${path}/assign`, { customer_id, phone_line_id: line.id })).status).toBe(
    409,
  );
  expect((await staff.send('PUT', path, { status: 'disabled' })).status).toBe(409);
});

test("a fragment, a repeat and one of the reseller's own numbers are refused", async () => {
  await enter('+44 20 7946 0999');
  for (const [spelling, status] of [
    ['555-0142', 422],
    ['442079460999', 409],
    [line.number, 409],
  ]) {
    const answer = await enter(spelling);
    expect([answer.status, Object.keys(answer.body.errors)]).toEqual([status, ['phone_number']]);
  }
});

test.each([
  ['POST', '/disconnect'],
  ['DELETE', ''],
])('%s %s deletes it, with no aging and no word to the carrier', async (method, action) => {
  const path = `/v2/phone_numbers/${(await enter('9075550143')).body.id}`;
  await staff.send(method, path + action);
  await server.runJobs();
  expect(await staff.get(path)).toMatchObject({ status: 'deleted', customer_id: null, aging_until: null });
  expect(carrier.release).not.toHaveBeenCalled();
});
