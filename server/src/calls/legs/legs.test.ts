import { randomUUID } from 'node:crypto';
import { env, reseller } from '../../numbers/proof/testing/resellers';
import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';
import { callEvents } from '../testing/calls';

const server = await startTestServer({ env });
const report = (events: object[]) => server.client(switchToken).post('/switch/v1/events', events);
const london = { type: 'number', number: '+442079460123' };

async function office() {
  const own = await reseller(server, await server.addPartner());
  const [ann, bob] = [await own.line(undefined, { name: 'Ann' }), await own.line(undefined, { name: 'Bob' })];
  const recordsOf = async ({ id }) => (await own.staff.get(`/v2/cdr?phone_line_id=${id}`)).data;
  const legsOf = async ({ id }) => (await own.staff.get(`/v2/call_logs/${id}/legs`)).data;
  return { ...own, ann, bob, recordsOf, legsOf, customer_id: own.customer.id };
}

/** The events of a leg, which is answered and ends so many seconds into its call. */
function legEvents(
  [{ call_id, at }]: ReturnType<typeof callEvents>,
  leg: object,
  answered?: number,
  ended?: number,
) {
  const leg_id = randomUUID();
  const event = (type: string, seconds: number | undefined, more = {}) =>
    seconds === undefined
      ? []
      : [
          {
            id: randomUUID(),
            type,
            call_id,
            leg_id,
            at: new Date(Date.parse(at) + seconds * 1000).toISOString(),
            ...more,
          },
        ];
  return [
    ...event('call.leg_started', 0, leg),
    ...event('call.leg_answered', answered),
    ...event('call.leg_ended', ended),
  ];
}

test("a group's record says which member answered, and that line is in the call", async () => {
  const { staff, add, bob, customer_id, recordsOf, legsOf } = await office();
  const main = await add.number();
  await staff.post(`/v2/phone_numbers/${main.id}/assign`, { customer_id });
  const group = await staff.post(`/v2/customers/${customer_id}/ring_groups`, {
    extension: '600',
    display_name: 'Sales',
    number_ids: [main.id],
  });
  const call = callEvents({ to: main.number });
  const ringing = { reason: 'ring_group', customer_id };

  await report([
    call[0],
    ...legEvents(call, { ...ringing, destination: { type: 'ring_group', id: group.id } }),
  ]);
  await report(legEvents(call, { ...ringing, destination: { type: 'line', id: bob.id } }, 5));
  expect(await bob.read()).toMatchObject({ state: 'live_call' });
  await report(call.slice(1));
  expect((await staff.get('/v2/cdr')).total).toBe(1);
  const [record] = await recordsOf(bob);
  expect(record).toMatchObject({ extension_id: group.id, result: 'connected' });
  expect(await legsOf(record)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ destination_label: 'Sales · 600' }),
      expect.objectContaining({ destination_label: expect.stringContaining('Bob'), duration: 60 }),
    ]),
  );
});

test('each Follow-Me leg is paid for by the line, for its own time, whichever was put through', async () => {
  const { staff, ann, customer_id, recordsOf, legsOf } = await office();
  const call = callEvents({ to: ann.number });
  const followed = { reason: 'follow_me', customer_id, line_id: ann.id, through_carrier: true };
  const events = [
    ...call,
    ...legEvents(call, { ...followed, destination: london }, 1, 4),
    ...legEvents(call, { ...followed, destination: { type: 'number', number: '+12125550100' } }, 5, 65),
  ];
  for (const event of [...events.toReversed(), ...events]) await report([event]);

  const [record] = await recordsOf(ann);
  expect(record).toMatchObject({
    action: 'forwarded',
    destination_number: '12125550100',
    cost_type: 'international',
  });
  expect((await legsOf(record)).sort((a, b) => a.duration - b.duration)).toMatchObject([
    { phone_line_id: ann.id, cost_type: 'international', duration: 3 },
    { phone_line_id: ann.id, cost_type: 'local', duration: 60 },
  ]);
  expect((await staff.get('/v2/cdr')).total).toBe(1);
});

test('a line that passes on a forwarded call has a record and pays, and nobody before it learns where the call went', async () => {
  const [first, second] = [await office(), await office()];
  const call = callEvents({ endpoint: first.ann.username, from: first.ann.number, to: first.bob.number });
  const forward = ({ customer_id }, { id }) => ({ reason: 'forward', customer_id, line_id: id });
  await report([
    ...call,
    ...legEvents(call, {
      ...forward(first, first.bob),
      destination: { type: 'number', number: second.ann.number },
    }),
    ...legEvents(call, { ...forward(second, second.ann), destination: london, through_carrier: true }, 5, 65),
  ]);

  const [[placed], [passed], [paid]] = [
    await first.recordsOf(first.ann),
    await first.recordsOf(first.bob),
    await second.recordsOf(second.ann),
  ];
  expect(await first.legsOf(placed)).toEqual([]);
  expect(passed).toMatchObject({ destination_number: second.ann.number.slice(1), cost_type: 'local' });
  expect(await first.legsOf(passed)).toMatchObject([{ through_carrier: false }]);
  expect(paid).toMatchObject({ destination_number: '442079460123', cost_type: 'international' });
  expect(await second.legsOf(paid)).toMatchObject([{ phone_line_id: second.ann.id, duration: 60 }]);
});

test('a restart of the switch closes the legs that it cut off', async () => {
  const { ann, customer_id, recordsOf, legsOf } = await office();
  const call = callEvents({ endpoint: ann.username, to: london.number });
  await report([
    call[0],
    ...legEvents(call, {
      reason: 'outbound',
      customer_id,
      line_id: ann.id,
      destination: london,
      through_carrier: true,
    }),
  ]);
  await report([{ id: randomUUID(), type: 'switch.started', at: call[1].at }]);
  expect(await legsOf((await recordsOf(ann))[0])).toMatchObject([{ ended_at: call[1].at }]);
});
