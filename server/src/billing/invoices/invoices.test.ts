import { sql } from 'kysely';
import { startTestServer } from '../../testing/testServer';
import { biller } from '../testing/billing';

const server = await startTestServer();
const reseller = async (start = '2026-01-01T00:00:00Z') => biller(await server.addPartner(), start);
const amountsOf = ({ lines }) => lines.map(({ kind, amount }) => [kind, amount]);

test('nothing is billed until the reseller chooses a start, and then no earlier term', async () => {
  const partner = await server.addPartner();
  expect((await partner.staff.send('POST', '/v2/billing_runs', {})).status).toBe(409);
  expect(await partner.staff.get('/v2/billing_settings')).toMatchObject({
    starts_at: null,
    schedule: 'off',
    mail_invoices: false,
  });

  const { subscribeAt, changeAt, runAt, draftOf } = await biller(partner, '2026-03-01T00:00:00Z');
  const { id, customer_id } = await subscribeAt('2025-11-15T00:00:00Z');
  await changeAt('2026-03-05T00:00:00Z', id, { plan_quantity: 0 });
  await changeAt('2026-03-06T00:00:00Z', id, { plan_quantity: 1 });
  expect(await runAt('2026-03-14T00:00:00Z')).toMatchObject({ status: 'done', created: 0 });
  await runAt('2026-03-15T00:00:00Z');
  expect((await draftOf(customer_id)).lines).toMatchObject([
    {
      kind: 'plan',
      amount: 2000,
      period_start: '2026-03-15T00:00:00.000Z',
      period_end: '2026-04-15T00:00:00.000Z',
    },
  ]);
});

test('the start can move until there is an invoice, and not far back', async () => {
  const { staff, invoice } = await biller(await server.addPartner());
  const move = (starts_at) => staff.send('PUT', '/v2/billing_settings', { starts_at });
  expect((await move('2020-01-01T00:00:00Z')).body.errors.starts_at).toMatch(/93 days/);
  const now = new Date().toISOString();
  expect((await move(now)).body).toMatchObject({ starts_at: now, is_start_fixed: false });
  await invoice();
  expect([(await move(null)).status, (await move(now)).status]).toEqual([409, 200]);
});

test('a monthly fee is charged once, however often billing is run', async () => {
  const { staff, subscribeAt, runAt, draftOf } = await reseller();
  const { customer_id } = await subscribeAt('2026-02-01T00:00:00Z');
  const runs = [await runAt('2026-02-01T08:00:00Z'), await runAt('2026-02-01T09:00:00Z')];
  await staff.post(`/v2/invoices/${(await draftOf(customer_id)).id}/finalize`, {});
  runs.push(await runAt('2026-02-02T08:00:00Z'));
  expect(runs.map(({ created }) => created)).toEqual([1, 0, 0]);
  expect((await staff.get('/v2/invoices')).data.map(amountsOf)).toEqual([[['plan', 2000]]]);
});

test('two runs at once give each customer one invoice, with their own charges', async () => {
  const { staff, plan, subscribe } = await biller(await server.addPartner());
  const held = [];
  for (const price of [1000, 2000]) held.push(await subscribe({ plan_id: (await plan({ price })).id }));
  const runs = await Promise.all([1, 2].map(() => staff.post('/v2/billing_runs', {})));
  expect(runs[0].created + runs[1].created).toBe(2);
  expect((await staff.get('/v2/invoices?sort=total')).data).toMatchObject([
    { customer_id: held[0].customer_id, status: 'draft', number: null, total: 1000 },
    { customer_id: held[1].customer_id, status: 'draft', number: null, total: 2000 },
  ]);
});

test('ten seats that become fifteen on 11 March cost 66.10 more', async () => {
  const { staff, plan, subscribeAt, changeAt, runAt, draftOf } = await reseller();
  const plan_id = (await plan({ price: 1999, charge_model: 'per_unit' })).id;
  const { id, customer_id } = await subscribeAt('2026-03-01T00:00:00Z', { plan_id, plan_quantity: 10 });
  await changeAt('2026-03-11T12:00:00Z', id, { plan_quantity: 15 });
  // March is billed after the change, and still as it stood on the 1st.
  await runAt('2026-03-05T00:00:00Z');
  expect((await staff.post(`/v2/invoices/${(await draftOf(customer_id)).id}/finalize`, {})).total).toBe(
    19_990,
  );
  await runAt('2026-04-01T12:00:00Z');
  expect(amountsOf(await draftOf(customer_id))).toEqual([
    ['proration', -13_219],
    ['proration', 19_829],
    ['plan', 29_985],
  ]);
});

test('a plan of the same interval takes over at once, and one of another when the term ends', async () => {
  const { plan, subscribeAt, changeAt, runAt, draftOf } = await reseller();
  const { id, customer_id } = await subscribeAt('2026-04-01T00:00:00Z', {
    plan_id: (await plan({ price: 1000 })).id,
  });
  expect(
    await changeAt('2026-04-16T00:00:00Z', id, { plan_id: (await plan({ price: 2000 })).id }),
  ).toMatchObject({
    monthly_amount: 2000,
    plan_starts_at: '2026-04-16T00:00:00.000Z',
  });
  await changeAt('2026-04-20T00:00:00Z', id, {
    plan_id: (await plan({ price: 9000, interval_unit: 'year' })).id,
  });
  await runAt('2026-07-01T00:00:00Z');
  expect(amountsOf(await draftOf(customer_id))).toEqual([
    ['plan', 1000],
    ['proration', -500],
    ['proration', 1000],
    ['plan', 9000],
  ]);
});

test('a change that waited for a run takes effect after it, so it is not lost', async () => {
  const { plan, subscribeAt, changeAt, runAt, draftOf } = await reseller();
  const plan_id = (await plan({ price: 1000, charge_model: 'per_unit' })).id;
  const { id, customer_id } = await subscribeAt('2026-04-01T00:00:00Z', { plan_id });
  await runAt('2026-05-01T00:00:00.500Z');
  await changeAt('2026-04-30T23:59:59.900Z', id, { plan_quantity: 3 });
  await runAt('2026-05-02T00:00:00Z');
  expect((await draftOf(customer_id)).subtotal).toBe(1000 + 3000);
});

test('a deleted customer keeps their invoices, and gets a final one', async () => {
  const { staff, add, addon, subscribe } = await biller(await server.addPartner());
  const { id, customer_id } = await subscribe();
  const { postal_code } = await add.address(customer_id);
  const draft = await staff.post(`/v2/customers/${customer_id}/invoices`, {});
  const first = await staff.post(`/v2/invoices/${draft.id}/finalize`, {});
  const phone = await addon({ name: 'Desk phone', charge_type: 'non_recurring', price: 7000 });
  await staff.put(`/v2/subscriptions/${id}`, { addon_ids: [phone.id] });
  expect((await staff.get(`/v2/subscriptions/impact/cancel?ids=${id}`)).effects).toEqual([]);
  await staff.delete(`/v2/customers/${customer_id}`);

  await staff.post('/v2/billing_runs', {});
  const [last, kept] = (await staff.get(`/v2/invoices?customer_id=${customer_id}`)).data;
  expect(kept).toEqual(first);
  expect(amountsOf(last)).toEqual([
    ['proration', -2000],
    ['addon', 7000],
  ]);
  expect(last.bill_to.address).toMatchObject({ postal_code });
});

test('finalizing gives the next number and freezes the invoice, in the database too', async () => {
  const { staff, invoice, transact } = await biller(await server.addPartner());
  await staff.put('/v2/billing_settings', {
    number_prefix: 'AV-',
    due_days: 30,
    seller_details: '1 Main St',
  });
  const issued = await Promise.all([invoice(), invoice(), invoice()]);
  expect(issued.map(({ number }) => number).sort()).toEqual(['AV-00001', 'AV-00002', 'AV-00003']);
  const [first] = issued;
  expect(Date.parse(first.due_at) - Date.parse(first.issued_at)).toBe(30 * 86_400_000);

  await staff.put(`/v2/customers/${first.customer_id}`, { first_name: 'Renamed' });
  await staff.put('/v2/billing_settings', { seller_details: '2 Side St' });
  expect(await staff.get(`/v2/invoices/${first.id}`)).toEqual(first);
  for (const [method, path] of [
    ['POST', '/finalize'],
    ['POST', '/refresh'],
    ['DELETE', ''],
  ])
    expect((await staff.send(method, `/v2/invoices/${first.id}${path}`, path ? {} : undefined)).status).toBe(
      409,
    );
  for (const statement of [sql`update invoices set subtotal = 1`, sql`delete from invoices`])
    await expect(transact((tx) => statement.execute(tx))).rejects.toThrow(/is final/);
});

test('a total that changed since it was reviewed is refused, and uses up no number', async () => {
  const { staff, add } = await biller(await server.addPartner());
  const path = `/v2/customers/${(await add.customer()).id}`;
  await staff.post(`${path}/charges`, { description: 'Cabling', price: 5000 });
  const { id, total } = await staff.post(`${path}/invoices`, {});
  await staff.post(`${path}/charges`, { description: 'Switch', price: 1500, quantity: 2 });
  expect((await staff.send('POST', `/v2/invoices/${id}/finalize`, { total })).status).toBe(409);
  expect(await staff.post(`/v2/invoices/${id}/finalize`, { total: 8000 })).toMatchObject({
    number: 'INV-00001',
  });
});

test('a deleted draft and a void invoice give their charges back, and a payment carries over', async () => {
  const { staff, subscribe } = await biller(await server.addPartner());
  const { customer_id } = await subscribe();
  const draft = () => staff.post(`/v2/customers/${customer_id}/invoices`, {});
  await staff.delete(`/v2/invoices/${(await draft()).id}`);
  const first = await staff.post(`/v2/invoices/${(await draft()).id}/finalize`, {});
  await staff.post(`/v2/invoices/${first.id}/payments`, { amount: 500, method: 'check' });
  expect(await staff.post(`/v2/invoices/${first.id}/void`, {})).toMatchObject({
    status: 'void',
    number: 'INV-00001',
    amount_due: 0,
  });
  expect((await staff.get(`/v2/customers/${customer_id}`)).amount_owed).toBe(-500);
  expect(await staff.post(`/v2/invoices/${(await draft()).id}/finalize`, {})).toMatchObject({
    number: 'INV-00002',
    total: 2000,
    amount_due: 1500,
  });
  expect((await staff.send('POST', `/v2/customers/${customer_id}/invoices`, {})).status).toBe(409);
});

test("removing a draft's last charge removes the draft, and an invoiced charge stays", async () => {
  const { staff, add, invoice } = await biller(await server.addPartner());
  const path = `/v2/customers/${(await add.customer()).id}`;
  const charge = await staff.post(`${path}/charges`, { description: 'Cabling', price: 5000 });
  await staff.post(`${path}/invoices`, {});
  await staff.delete(`/v2/charges/${charge.id}`);
  expect((await staff.get('/v2/invoices')).total).toBe(0);
  expect((await staff.send('DELETE', `/v2/charges/${(await invoice()).lines[0].charge_id}`)).status).toBe(
    409,
  );
});

test('payments in part and over, a credit note and a refund all add up to what is owed', async () => {
  const { staff, invoice } = await biller(await server.addPartner());
  const first = await invoice(10_000);
  const second = await invoice(4000, first.customer_id);
  const standing = async () => [
    ...(await staff.get('/v2/invoices?sort=sequence')).data.map(
      ({ status, amount_due }) => `${status} ${amount_due}`,
    ),
    (await staff.get(`/v2/customers/${first.customer_id}`)).amount_owed,
  ];
  const pay = (amount) => staff.post(`/v2/invoices/${first.id}/payments`, { amount, method: 'check' });

  await pay(3000);
  expect(await standing()).toEqual(['open 7000', 'open 4000', 11_000]);
  const over = await pay(8000);
  expect(await standing()).toEqual(['paid 0', 'open 3000', 3000]);
  await staff.post(`/v2/invoices/${second.id}/credit_notes`, { amount: 4000, reason: 'Outage' });
  expect(await standing()).toEqual(['paid 0', 'paid 0', -1000]);
  await staff.post(`/v2/payments/${over.id}/refund`, { amount: 8000 });
  await staff.post(`/v2/invoices/${first.id}/write_off`, {});
  expect(await standing()).toEqual(['uncollectible 7000', 'paid 0', 7000]);

  const refusals = [
    await staff.send('POST', `/v2/invoices/${second.id}/credit_notes`, { amount: 1, reason: 'More' }),
    await staff.send('POST', `/v2/invoices/${second.id}/void`, {}),
    await staff.send('POST', `/v2/payments/${over.id}/refund`, { amount: 1 }),
    await staff.send('PUT', `/v2/customers/${first.customer_id}`, { currency: 'CAD' }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([422, 409, 422, 409]);
});

test('the upcoming invoice has the term that is unbilled, or else the next', async () => {
  const { staff, subscribe } = await biller(await server.addPartner());
  const { customer_id, starts_at } = await subscribe();
  const upcoming = () => staff.get(`/v2/customers/${customer_id}/upcoming_invoice`);
  const unbilled = await upcoming();
  expect(unbilled).toMatchObject({ subtotal: 2000, total: 2000, lines: [{ period_start: starts_at }] });
  const draft = await staff.post(`/v2/customers/${customer_id}/invoices`, {});
  expect([draft.lines, await upcoming()]).toEqual([unbilled.lines, unbilled]);
  await staff.post(`/v2/invoices/${draft.id}/finalize`, {});
  expect((await upcoming()).lines).toMatchObject([{ amount: 2000, period_start: draft.lines[0].period_end }]);
});

test('odd drafts come first, and a run that finalizes leaves them', async () => {
  const { staff, add, subscribeAt, runAt } = await reseller();
  const [usual, odd, untaxed] = [
    await subscribeAt('2026-02-01T00:00:00Z'),
    await subscribeAt('2026-02-01T00:00:00Z'),
    await subscribeAt('2026-03-01T00:00:00Z'),
  ];
  const { postal_code } = await add.address(usual.customer_id);
  await add.address(odd.customer_id, { postal_code });
  await staff.put('/v2/tax_rates', {
    rates: [{ zipcode: postal_code, descript: 'Sales tax', reportto: 'State', percent: 5 }],
  });
  expect(await runAt('2026-02-01T12:00:00Z', { finalize: true })).toMatchObject({ created: 2, finalized: 2 });
  await staff.post(`/v2/customers/${odd.customer_id}/charges`, { description: 'Cabling', price: 50_000 });

  expect(await runAt('2026-03-01T12:00:00Z', { finalize: true })).toMatchObject({ created: 3, finalized: 1 });
  const { data } = await staff.get('/v2/invoices');
  expect(
    Object.fromEntries(data.slice(0, 2).map(({ customer_id, warnings }) => [customer_id, warnings])),
  ).toEqual({
    [odd.customer_id]: ['unusual_total'],
    [untaxed.customer_id]: ['unknown_tax'],
  });
  expect(await staff.get('/v2/invoices/stats')).toEqual({ draft: 2, review: 2, open: 3, overdue: 3 });
});

test('a customer sees their own invoices, and no draft', async () => {
  const { staff, signInAs, invoice } = await biller(await server.addPartner());
  const [own] = [await invoice(), await invoice()];
  await staff.post(`/v2/customers/${own.customer_id}/charges`, { description: 'Cabling', price: 5000 });
  const draft = await staff.post(`/v2/customers/${own.customer_id}/invoices`, {});
  const customer = await signInAs({ customer_id: own.customer_id });
  expect((await customer.get('/v2/invoices')).data).toEqual([own]);
  expect((await customer.send('GET', `/v2/invoices/${draft.id}`)).status).toBe(404);
});

test("a yearly term's fees for each line follow its lines, month by month", async () => {
  const { staff, add, plan, subscribeAt, runAt } = await reseller();
  const plan_id = (await plan({ interval_unit: 'year' })).id;
  const { customer_id } = await subscribeAt('2026-02-01T00:00:00Z', { plan_id });
  const { postal_code: zipcode } = await add.address(customer_id);
  await staff.put('/v2/tax_rates', {
    rates: [{ zipcode, descript: '911 fee', reportto: 'State', amount_per_unit: 50 }],
  });
  await runAt('2026-02-01T12:00:00Z', { finalize: true });

  await add.line(customer_id);
  await staff.post(`/v2/customers/${customer_id}/charges`, { description: 'Cabling', price: 1000 });
  await runAt('2026-04-01T12:00:00Z', { finalize: true });
  expect((await staff.get('/v2/invoices?sort=sequence')).data.map(({ tax }) => tax)).toEqual([0, 100]);
});

test('a nationwide tax does not hide a state that has no rate, but one of 0% says that there is none', async () => {
  const { staff, add, subscribe } = await biller(await server.addPartner());
  const { customer_id } = await subscribe();
  await add.address(customer_id);
  const rates = [];
  const isKnownWith = async (rate: object) => {
    rates.push({ descript: `Tax ${rates.length}`, reportto: 'Authority', ...rate });
    await staff.put('/v2/tax_rates', { rates });
    return (await staff.get(`/v2/customers/${customer_id}/upcoming_invoice`)).is_tax_known;
  };
  expect(await isKnownWith({ percent: 20, country: 'US' })).toBe(true);
  expect(await isKnownWith({ percent: 5, zipcode: '995' })).toBe(false);
  expect(await isKnownWith({ percent: 0, country: 'US' })).toBe(true);
});

describe('a term of $100, taxed at 10%, that is cancelled at once', () => {
  async function owedAfter(meanwhile: (staff, invoice) => Promise<unknown>) {
    const { staff, add, plan, subscribe } = await biller(await server.addPartner());
    const { id, customer_id } = await subscribe({ plan_id: (await plan({ price: 10_000 })).id });
    await add.address(customer_id);
    await staff.post('/v2/tax_rates', { country: 'US', descript: 'Tax', reportto: 'State', percent: 10 });
    const bill = async () =>
      staff.post(
        `/v2/invoices/${(await staff.post(`/v2/customers/${customer_id}/invoices`, {})).id}/finalize`,
        {},
      );
    await meanwhile(staff, await bill());
    await staff.post(`/v2/subscriptions/${id}/cancel`, {});
    await bill();
    return (await staff.get(`/v2/customers/${customer_id}`)).amount_owed;
  }

  test.each([10_000, 4000])('is given back once, although %d cents of it were credited', async (amount) => {
    const credit = (staff, { id }) =>
      staff.post(`/v2/invoices/${id}/credit_notes`, { amount, reason: 'Mistake' });
    expect(await owedAfter(credit)).toBe(0);
  });

  test('is given back with the tax that it bore, although the customer has become exempt', async () => {
    const exempt = (staff, { customer_id }) =>
      staff.post(`/v2/customers/${customer_id}/tax_exemptions`, { authority: null, reference: 'A-1' });
    expect(await owedAfter(exempt)).toBe(0);
  });
});

test('the same check is not booked twice, unless it bounced', async () => {
  const { staff, invoice } = await biller(await server.addPartner());
  const { id } = await invoice();
  const book = () =>
    staff.send('POST', `/v2/invoices/${id}/payments`, { amount: 500, method: 'check', reference: '4471' });
  const answers = (await Promise.all([book(), book()])).sort((a, b) => a.status - b.status);
  expect(answers.map(({ status }) => status)).toEqual([201, 409]);
  await staff.post(`/v2/payments/${answers[0].body.id}/refund`, { amount: 500 });
  expect((await book()).status).toBe(201);
});
