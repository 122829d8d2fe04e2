import { randomUUID } from 'node:crypto';
import { callEvents } from '../../calls/testing/calls';
import { env, reseller } from '../../numbers/proof/testing/resellers';
import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const [london, havana, iridium] = ['+442079460123', '+5378345678', '+881612345678'];

async function abroad() {
  const own = await reseller(server, await server.addPartner());
  const line = await own.line();
  await line.set({ international_calling: true });
  const path = `/v2/customers/${own.customer.id}/international_calling`;
  const reasons = (...numbers: string[]) =>
    Promise.all(numbers.map(async (to) => (await line.dial(to)).reason));
  return { ...own, line, path, reasons };
}

test('a new customer may call the usual countries, and others and satellites only once staff say so', async () => {
  const { staff, line, path, reasons } = await abroad();
  expect(await reasons(london, havana, iridium)).toEqual(['outbound', 'country', 'country']);
  expect(
    (await staff.send('PUT', `${line.url}/call_forwarding`, { always: havana })).body.errors.always,
  ).toContain('countries');
  await staff.put(path, { countries: null });
  expect(await reasons(havana, iridium)).toEqual(['outbound', 'country']);
  await staff.put(path, { countries: ['CU'], satellite: true });
  expect(await reasons(london, havana, iridium)).toEqual(['country', 'outbound', 'outbound']);
  expect((await staff.send('PUT', path, { countries: ['UK'] })).body.errors).toEqual({
    countries: 'UK is not the code of a country.',
  });
});

test("the cap counts a call in progress, but not yesterday's", async () => {
  const { staff, line, path, reasons, customer } = await abroad();
  // So that midnight is hours away.
  const timezone = new Date().getUTCHours() % 23 < 2 ? 'Asia/Tokyo' : 'UTC';
  await staff.put(`/v2/customers/${customer.id}`, { timezone });
  const startedAgo = (minutes: number) =>
    callEvents({
      endpoint: line.username,
      to: london,
      at: new Date(Date.now() - minutes * 60_000).toISOString(),
    });
  await agent.post('/switch/v1/events', [...startedAgo(1500), ...startedAgo(10.5).slice(0, 2)]);
  expect(await staff.put(path, { daily_minutes: 10 })).toMatchObject({ minutes_today: 10 });
  expect(await reasons(london, '2125550100')).toEqual(['daily_cap', 'outbound']);
  await staff.put(path, { daily_minutes: 20 });
  expect(await reasons(london)).toEqual(['outbound']);
});

test('staff are mailed once when the switch reports the cap', async () => {
  const { customer, mail } = await abroad();
  const capped = {
    id: randomUUID(),
    type: 'international.capped',
    at: new Date().toISOString(),
    customer_id: customer.id,
    minutes: 300,
  };
  await agent.post('/switch/v1/events', [capped, capped]);
  expect(await mail()).toMatchObject([
    { subject: expect.stringContaining('daily cap'), text: expect.stringContaining('300 minutes') },
  ]);
});
