import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { asteriskRow } from '../../imports/testing/callFiles';
import { csv } from '../../imports/testing/files';
import { fillMailbox } from '../../messages/testing/messages';
import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';
import { eraseOldCalls } from '../../workflows/eraseOldCalls';
import { changeSettings } from '../settings/changeSettings';
import { biller } from '../testing/billing';
import { addDeck } from './testing/rating';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const report = (events: object[]) => server.client(switchToken).post('/switch/v1/events', events);

const deck = `prefix,rate,first_increment,next_increment,connect_fee
44,0.02,60,60,
447,0.12,60,60,
33,0.02,45,10,0.05
49,0.01,1,1,
18,0.02,60,60,
1212,0.02,60,60,`;
const [london, mobile, paris, berlin, newYork] = [
  '+442079460123',
  '+447700900123',
  '+33199001234',
  '+493012345678',
  '+12125550100',
];
const march = (day: number) => `2026-03-${String(day).padStart(2, '0')}T15:00:00Z`;
const later = (at: string, seconds: number) => new Date(Date.parse(at) + seconds * 1000).toISOString();
const event = (call_id: string, type: string, at: string, fields = {}) => ({
  id: randomUUID(),
  call_id,
  type: `call.${type}`,
  at,
  ...fields,
});

function call(at: string, seconds: number, parties: object, call_id: string = randomUUID()) {
  return [
    event(call_id, 'started', at, { endpoint: 'trunk', from: '+19075550123', ...parties }),
    ...(seconds > 0 ? [event(call_id, 'answered', at)] : []),
    event(call_id, 'ended', later(at, seconds), { cause: 'MEDIA_TIMEOUT' }),
  ];
}

/** A Chicago customer with a line, on a free plan with the deck since February. */
async function subscriber(terms = {}, addons: object[] = []) {
  const reseller = await biller(await server.addPartner(), '2026-01-01T00:00:00Z');
  const { staff, add, transact } = reseller;
  const rate_deck_id = await addDeck(reseller, deck);
  const plan = await reseller.plan({ price: 0, rate_deck_id, ...terms });
  const { id: customer_id } = await add.customer({ timezone: 'America/Chicago' });
  const addon_ids = await Promise.all(
    addons.map(async (fields) => (await reseller.addon({ price: 0, ...fields })).id),
  );
  const subscription = await reseller.subscribeAt('2026-02-10T00:00:00Z', {
    customer_id,
    plan_id: plan.id,
    addon_ids,
  });
  const line = await add.line(customer_id);
  const tollFree = await add.line(customer_id, { primary_number_id: (await add.number('type=tollfree')).id });
  await transact((tx) => sql`update number_assignments set started_at = '2025-01-01'`.execute(tx));
  const { user_id: endpoint } = await staff.get(
    `/v2/customers/${customer_id}/phone_lines/${line.id}/sip_credentials`,
  );
  const upcoming = () => staff.get(`/v2/customers/${customer_id}/upcoming_invoice`);
  return {
    ...reseller,
    ...{ rate_deck_id, customer_id, line, tollFree, subscription, upcoming, plan_id: plan.id },
    dial: (at: string, to: string, seconds: number, fields = {}) =>
      call(at, seconds, { endpoint, from: line.number, to, ...fields }),
    leg: (call_id: string, at: string, seconds: number, reason: string, number: string) => {
      const leg = { leg_id: randomUUID() };
      const destination = { type: 'number', number };
      return [
        event(call_id, 'leg_started', at, {
          ...leg,
          reason,
          customer_id,
          line_id: line.id,
          destination,
          through_carrier: true,
        }),
        event(call_id, 'leg_answered', at, leg),
        event(call_id, 'leg_ended', later(at, seconds), leg),
      ];
    },
    async finalizeAt(time: string) {
      await reseller.runAt(time);
      return staff.post(`/v2/invoices/${(await reseller.draftOf(customer_id)).id}/finalize`, {});
    },
    /** Each record's amount, in the order of the calls. */
    async amounts() {
      await upcoming();
      const records = await transact((tx) =>
        tx.selectFrom('usage_records').select('amount').orderBy('started_at').orderBy('amount').execute(),
      );
      return records.map(({ amount }) => amount && Number(amount));
    },
  };
}

const usageOf = ({ lines }) =>
  lines.filter(({ kind }) => kind === 'usage').map(({ month, amount }) => [month, amount]);

test('calls are priced by prefix, increments and fee, and a line is rounded once', async () => {
  const { dial, amounts, upcoming } = await subscriber();
  await report([
    ...dial(march(1), mobile, 61),
    ...dial(march(2), paris, 46),
    ...dial(march(3), paris, 0),
    ...dial(march(4), berlin, 100),
  ]);
  expect(await amounts()).toEqual([0.24, 0.068333, 0.016667]);

  for (let lot = 0; lot < 10; lot++)
    await report(Array.from({ length: 100 }, () => dial('2026-04-02T00:00:00Z', berlin, 7)).flat());
  expect((await amounts()).at(-1)).toBe(0.001167);
  expect(usageOf(await upcoming())).toEqual([
    ['2026-03', 33],
    ['2026-04', 117],
  ]);
}, 120_000);

test('included minutes go in order of start, also to a late call, and leave the connect fee', async () => {
  const { dial, amounts, upcoming } = await subscriber({ included_minutes: 100 });
  await report([
    ...dial(march(10), london, 99 * 60),
    ...dial(march(11), london, 125),
    ...dial(march(12), london, 60),
  ]);
  expect(await amounts()).toEqual([0, 0.04, 0.02]);
  expect(usageOf(await upcoming())).toEqual([['2026-03', 6]]);
  await report([...dial(march(5), paris, 45), ...dial('2026-04-10T00:00:00Z', london, 60)]);
  expect(await amounts()).toEqual([0.05, 0, 0.055, 0.02, 0]);
});

test('the plan in force prices a call, and the first and last reach beyond the subscription', async () => {
  const own = await subscriber({ included_minutes: 5, included_prefixes: ['1'] });
  const dear = await own.plan({
    price: 0,
    included_minutes: 9,
    rate_deck_id: await addDeck(own, 'prefix,rate\n1,0.5'),
  });
  await own.changeAt(march(15), own.subscription.id, { plan_id: dear.id });
  await own.cancelAt(march(20), own.subscription.id);
  await report([
    ...own.dial('2025-12-31T00:00:00Z', newYork, 60),
    ...own.dial('2026-01-20T00:00:00Z', newYork, 60),
    ...own.dial('2026-02-05T00:00:00Z', newYork, 60),
    ...own.dial(march(14), london, 60),
    ...own.dial(march(16), newYork, 600),
    ...own.dial(march(21), newYork, 120),
  ]);
  expect(await own.amounts()).toEqual([0.02, 0, 0.02, 0.5, 1]);

  await own.staff.put('/v2/billing_settings', { starts_at: null });
  expect(await own.amounts()).toEqual([]);
});

test('a forwarder pays the onward part once, whether or not legs come, and inside calls are free', async () => {
  const { dial, leg, amounts, line, tollFree, upcoming } = await subscriber();
  const forwarded = (at: string, to: string, forwarded_to: string, id = randomUUID()) => [
    ...call(at, 90, { to }, id),
    event(id, 'result', at, { result: 'connected', forwarded_to }),
  ];
  const [id, dialed] = [randomUUID(), dial(march(6), london, 60)];
  await report([
    ...forwarded(march(1), tollFree.number, mobile, id),
    ...forwarded(march(2), line.number, tollFree.number),
    ...call(march(3), 60, { to: line.number }),
    ...dial(march(4), tollFree.number, 60),
    ...dial(march(5), '911', 60),
    ...dialed,
  ]);
  expect(await amounts()).toEqual([0.04, 0.24, 0.02]);
  expect((await upcoming()).subtotal).toBe(30);
  await report([
    ...leg(id, march(1), 50, 'forward', mobile),
    ...leg(dialed[0].call_id, march(6), 60, 'outbound', london),
    ...leg(dialed[0].call_id, later(march(6), 60), 120, 'transfer', newYork),
  ]);
  expect(await amounts()).toEqual([0.04, 0.12, 0.02, 0.04]);
});

test('a late call joins the next invoice once, and a corrected one is billed the difference at its old rate', async () => {
  const { staff, dial, runAt, finalizeAt, draftOf, customer_id, rate_deck_id, upcoming } = await subscriber();
  const first = dial(march(10), mobile, 600);
  await report(first);
  await finalizeAt('2026-04-01T06:00:00Z');
  await staff.post(
    `/v2/imports/rates?rate_deck_id=${rate_deck_id}&effective_from=2026-03-01`,
    Buffer.from('prefix,rate\n447,1'),
  );

  const late = dial('2026-04-01T03:30:00Z', mobile, 120);
  await report(late);
  await report([...late, event(first[0].call_id, 'ended', later(march(10), 300))]);
  await runAt('2026-04-02T06:00:00Z');
  expect(usageOf(await draftOf(customer_id))).toEqual([['2026-03', 200 - 60]]);
  await finalizeAt('2026-04-03T06:00:00Z');
  await report(late);
  expect(usageOf(await upcoming())).toEqual([]);
});

test('a call without a rate is flagged, and kept, until it has one and is on a finalized invoice', async () => {
  const own = await subscriber();
  const { staff, customer_id, transact } = own;
  const erase = async () => {
    await eraseOldCalls().run({}, transact, new AbortController().signal);
    return (await transact((tx) => tx.selectFrom('calls').select('id').execute())).length;
  };
  await transact((tx) => tx.updateTable('partners').set({ keep_calls_days: 30 }).execute());
  await report([
    ...own.dial(march(1), '+61255509988', 60),
    ...own.dial(march(2), london, 60),
    ...own.dial(march(3), london, 0),
  ]);
  expect(await erase()).toBe(2);
  await own.runAt('2026-04-02T00:00:00Z');
  expect(await erase()).toBe(2);
  const draft = await own.draftOf(customer_id);
  expect(draft.warnings).toContain('unrated_calls');
  await staff.post(`/v2/invoices/${draft.id}/finalize`, {});
  expect(await erase()).toBe(1);
  expect(
    await transact((tx) =>
      tx.selectFrom('usage_records').select(['number', 'amount']).orderBy('started_at').execute(),
    ),
  ).toEqual([
    { number: '61255509988', amount: null },
    { number: null, amount: '0.020000' },
  ]);
  expect((await staff.get(`/v2/unrated_calls?customer_id=${customer_id}`)).data).toMatchObject([
    { number: '61255509988' },
  ]);

  await staff.post(`/v2/imports/rates?rate_deck_id=${own.rate_deck_id}`, Buffer.from('prefix,rate\n61,0.07'));
  expect(await own.upcoming()).toMatchObject({ unrated_calls: 0, subtotal: 7 });
  expect(await erase()).toBe(1);
});

test('metered add-ons price incoming minutes and pages, which outlast the fax and the customer', async () => {
  const metered = (included: number, rate: number) => ({
    inbound_number_charge_type: 'metered_pm',
    inbound_number_included_minutes: included,
    inbound_number_rate_pm: rate,
  });
  const own = await subscriber({}, [
    { type: 'local_number', meta_data: metered(1, 0.01) },
    { type: 'tollfree_number' },
    {
      type: 'fax_to_email',
      meta_data: {
        fax_service_charge_type: 'metered_pp',
        fax_service_included_pages: 2,
        fax_service_rate_pp: 0.1,
      },
    },
  ]);
  await report([
    ...call(march(1), 130, { to: own.line.number }),
    ...call(march(2), 600, { to: own.tollFree.number }),
    ...own.dial(march(3), newYork, 60, { is_fax: true }),
  ]);
  await fillMailbox(own, own.line.id);
  await own.transact(async (tx) => {
    await sql`update fax_messages set pages = 5 where direction = 'inbound'`.execute(tx);
    await tx.deleteFrom('fax_messages').execute();
  });
  await own.staff.delete(`/v2/customers/${own.customer_id}`);
  expect((await own.amounts()).toSorted()).toEqual([0, 0, 0.02, 0.3]);
});

test('the default deck prices the rest, and only staff see cost and margin', async () => {
  const own = await subscriber({ rate_deck_id: null });
  const { staff, customer_id } = own;
  await report([...own.dial(march(1), mobile, 61), ...own.dial(march(2), london, 60)]);
  expect(await own.amounts()).toEqual([null, null]);
  await staff.put('/v2/rating_settings', { default_deck_id: own.rate_deck_id });
  const { id, issued_at } = await own.finalizeAt('2026-04-02T00:00:00Z');
  await staff.post(`/v2/invoices/${id}/credit_notes`, { amount: 10, reason: 'Outage' });
  await staff.put('/v2/rating_settings', {
    cost_deck_id: await addDeck(own, 'prefix,rate,billing\n447,0.06,1-1'),
  });

  expect((await staff.get('/v2/margins?month=2026-03')).data).toMatchObject([
    { customer_id, cost: 6, margin: -6, calls_without_cost: 1 },
  ]);
  expect((await staff.get(`/v2/margins?month=${issued_at.slice(0, 7)}`)).data).toMatchObject([
    { invoiced: 26, credited: 10, cost: 0, margin: 16 },
  ]);
  const path = `/v2/call_logs/${(await staff.get('/v2/cdr?to_number=447700900123')).data[0].id}/charges`;
  const price = { amount: '0.240000', prefix: '447', rate: '0.12', billed_seconds: 120 };
  expect((await staff.get(path)).data).toMatchObject([{ ...price, cost: '0.061000' }]);
  const [seen] = (await (await own.signInAs({ customer_id })).get(path)).data;
  expect(seen).toMatchObject(price);
  expect(seen).not.toHaveProperty('cost');
});

test('calls from before billing was turned on are rated from its start', async () => {
  const { staff, dial, amounts } = await subscriber();
  const daysAgo = (days: number) => later(new Date().toISOString(), -days * 86_400);
  await staff.put('/v2/billing_settings', { starts_at: null });
  await report([...dial(daysAgo(9), london, 60), ...dial(daysAgo(2), mobile, 60)]);
  expect(await amounts()).toEqual([]);
  await staff.put('/v2/billing_settings', { starts_at: daysAgo(5) });
  expect(await amounts()).toEqual([0.12]);
});

test('a fax add-on meters minutes in both directions, and the deck prices a fax that goes abroad', async () => {
  const meta_data = {
    fax_service_charge_type: 'metered_pm',
    fax_service_included_minutes: 1,
    fax_service_rate_pm: 0.07,
  };
  const { dial, line, amounts } = await subscriber({}, [{ type: 'dedicated_fax_line', meta_data }]);
  await report([
    ...dial(march(1), newYork, 90, { is_fax: true }),
    ...call(march(2), 30, { to: line.number, is_fax: true }),
    ...dial(march(3), mobile, 60, { is_fax: true }),
  ]);
  expect(await amounts()).toEqual([0.07, 0.07, 0.12]);
});

test('imported history is never rated', async () => {
  const { staff, line, amounts, transact } = await subscriber();
  const file = csv([asteriskRow({ src: line.number, dst: '2125550100' })]);
  expect((await staff.post('/v2/imports/calls?tz=UTC', file)).created).toBe(1);
  const start = new Date('2020-01-01T00:00:00Z');
  await transact((tx) => changeSettings(tx, { starts_at: start.toISOString() }, start));
  expect(await amounts()).toEqual([]);
});

test('a dated rate reaches back to calls that have a price, unless a finalized invoice has them', async () => {
  const { staff, rate_deck_id, dial, amounts, finalizeAt } = await subscriber();
  const days = ['2026-02-20T15:00:00Z', '2026-03-02T15:00:00Z', '2026-03-20T15:00:00Z'];
  await report(days.flatMap((day) => dial(day, london, 60)));
  await finalizeAt('2026-03-21T12:00:00Z');
  const correct = (rate: number, date: string) =>
    staff.post(
      `/v2/imports/rates?rate_deck_id=${rate_deck_id}`,
      Buffer.from(`prefix,rate,effective_date\n44,${rate},${date}`),
    );
  await correct(0.05, '2026-03-10');
  expect(await amounts()).toEqual([0.02, 0.02, 0.05]);
  await correct(0.03, '2026-02-01');
  expect(await amounts()).toEqual([0.02, 0.03, 0.05]);
});
