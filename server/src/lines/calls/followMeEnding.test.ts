import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const { staff, add, signInAs } = await server.addPartner();
const customer = await add.customer();

test.each([
  [{}, {}, 'voicemail', 'voicemail'],
  [{}, { no_answer_destination: 'busy' }, 'busy', 'reject'],
  [{ voicemail: { status: 'disabled' } }, {}, 'busy', 'reject'],
])('Follow-Me on a line with %j and the choice %j ends in %s', async (order, choice, ending, lastStep) => {
  const line = await add.line(customer.id, order);
  const settings = { enabled: true, destinations: [{ phone_number: '2125550100' }], ...choice };
  const saved = await staff.put(`/v2/customers/${customer.id}/phone_lines/${line.id}/follow_me`, settings);
  const { steps } = await staff.get(`/v2/phone_lines/${line.id}/call_plan?from=3125550100`);
  expect([saved.no_answer_destination, steps.at(-1).type]).toEqual([ending, lastStep]);
});

test.each([
  [true, 200],
  [false, 403],
])('with the feature %s, a customer who switches Do not disturb gets %i', async (do_not_disturb, status) => {
  const line = await add.line(customer.id, { features: { do_not_disturb } });
  const own = await signInAs({ customer_id: customer.id });
  const url = `/v2/customers/${customer.id}/phone_lines/${line.id}`;
  expect((await own.send('PUT', url, { do_not_disturb: true })).status).toBe(status);
});
