import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';
import { dayMs } from '../../catalogue/dates';
import { startTestServer } from '../../testing/testServer';
import { chase } from '../overdue/chase';
import { biller } from '../testing/billing';
import { startStripe } from './testing/standIn';

const stripe = await startStripe();
const server = await startTestServer({ env: { PATCHBAY_STRIPE_URL: stripe.url } });
afterAll(stripe.close);
const secrets = () => {
  const tail = randomUUID().replaceAll('-', '');
  return { api_key: `sk_test_good${tail}`, webhook_secret: `whsec_${tail}` };
};

async function shop() {
  const partner = await biller(await server.addPartner());
  const { staff } = partner;
  const keys = secrets();
  await staff.put('/v2/partner/stripe', keys);
  const { id, customer_id } = await partner.invoice(10_000);
  const customer = await partner.signInAs({ customer_id });
  const path = `/v2/invoices/${id}`;
  async function tell(type: string, object: object, signing = {}) {
    const payload = JSON.stringify({ id: 'evt_1', object: 'event', type, data: { object } }, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: keys.webhook_secret,
      ...signing,
    });
    const headers = { 'stripe-signature': signature, 'content-type': 'application/json' };
    return (
      await server
        .client()
        .send('POST', `/v2/stripe_events/${partner.partnerId}`, Buffer.from(payload), headers)
    ).status;
  }
  return {
    ...partner,
    ...{ keys, customer, customer_id, path, tell },
    completed: ({ session }, signing = {}) => tell('checkout.session.completed', session, signing),
    checkout: async () => (await customer.post(`${path}/checkout`, {})).url,
    read: () => staff.get(`${path}?embed=payments`),
    standing: () => customer.get(`/v2/customers/${customer_id}/standing`),
  };
}

test('keys are checked, sealed and never returned, and without them nobody can pay', async () => {
  const { staff, customer, path, keys, transact, standing, checkout } = await shop();
  const refused = await staff.send('PUT', '/v2/partner/stripe', { ...keys, api_key: 'sk_test_wrong' });
  expect(refused.body.detail).toBe('Stripe refused the API key.');
  const seen = [
    await transact((tx) => tx.selectFrom('stripe_accounts').selectAll().execute()),
    await staff.get('/v2/partner/stripe'),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/sk_test|whsec_/);

  const url = await checkout();
  await staff.send('DELETE', '/v2/partner/stripe');
  expect(stripe.saleAt(url).session.status).toBe('expired');
  expect((await standing()).online_payments).toBe('not_configured');
  expect((await customer.send('POST', `${path}/checkout`, {})).body.detail).toMatch(/not configured/);
});

test('there is one session, for exactly what is due', async () => {
  const { staff, customer, path, checkout } = await shop();
  const [first, second] = await Promise.all([checkout(), checkout()]);
  expect([second, await checkout()]).toEqual([first, first]);
  await staff.post(`${path}/payments`, { amount: 4000, method: 'check' });
  expect(stripe.saleAt(await checkout()).session).toMatchObject({ amount_total: 6000, currency: 'usd' });
  expect(stripe.saleAt(first).session.status).toBe('expired');
  await staff.post(`${path}/payments`, { amount: 5951, method: 'check' });
  expect((await customer.send('POST', `${path}/checkout`, {})).body.detail).toMatch(/too small/);
});

test('repeated events, the return and a late expiry make one payment', async () => {
  const { customer, path, checkout, completed, tell, read } = await shop();
  const sale = stripe.pay(await checkout());
  await Promise.all([completed(sale), completed(sale), customer.post(`${path}/checkout/confirm`, {})]);
  await tell('checkout.session.expired', { ...sale.session, status: 'expired' });
  expect(await read()).toMatchObject({ status: 'paid', payments: [{ amount: 10_000, method: 'card' }] });
});

test("a stale, missigned or untrue event, another reseller's, and a wrong sum change nothing", async () => {
  const [own, other] = [await shop(), await shop()];
  const url = await own.checkout();
  await own.completed({
    session: { ...stripe.saleAt(url).session, status: 'complete', payment_status: 'paid' },
  });
  const sale = stripe.pay(url);
  expect(await own.completed(sale, { timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(400);
  expect(await own.completed(sale, { secret: other.keys.webhook_secret })).toBe(400);
  expect(await other.completed(sale)).toBe(204);
  for (const wrong of [{ amount_total: 100 }, { amount_total: 10_000, currency: 'mxn' }]) {
    Object.assign(sale.session, wrong);
    expect(await own.completed(sale)).toBe(409);
  }
  for (const { read } of [own, other]) expect(await read()).toMatchObject({ status: 'open', payments: [] });
});

test('a refund that is told before its payment counts once, as do ours and a dispute', async () => {
  const { staff, checkout, completed, tell, read } = await shop();
  const sale = stripe.pay(await checkout());
  const about = { payment_intent: sale.intent.id };
  sale.charge.amount_refunded = 1000;
  await tell('charge.refunded', about);
  await completed(sale);
  const { payments, amount_due } = await read();
  expect([payments.length, amount_due]).toEqual([1, 1000]);

  const refund = () =>
    staff.send('POST', `/v2/payments/${payments[0].id}/refund`, { amount: 2000, amount_refunded: 1000 });
  expect((await refund()).status).toBe(200);
  await tell('charge.refunded', about);
  expect((await refund()).status).toBe(409);
  expect([sale.charge.amount_refunded, (await read()).amount_due]).toEqual([3000, 3000]);

  sale.charge.disputed = true;
  sale.disputes = [{ amount: 7000, status: 'needs_response' }];
  await tell('charge.dispute.created', about);
  expect(await read()).toMatchObject({ amount_due: 10_000, payments: [{ is_disputed: true }] });
  sale.disputes[0].status = 'won';
  await tell('charge.dispute.closed', about);
  expect(await read()).toMatchObject({ amount_due: 3000, payments: [{ is_disputed: false }] });
});

test.each([
  ['void', {}],
  ['payments', { amount: 10_000, method: 'check' }],
])('money that arrives after POST /%s is credit', async (action, body) => {
  const { staff, path, checkout, completed, standing } = await shop();
  const url = await checkout();
  await staff.post(`${path}/${action}`, body);
  await completed(stripe.pay(url));
  expect((await standing()).amount_owed).toBe(-10_000);
});

test('a bank debit settles nothing and pauses reminders until it has failed or arrived', async () => {
  const { staff, customer, path, transact, checkout, completed, read } = await shop();
  await staff.put('/v2/overdue_settings', { reminder_days: [1] });
  const reminders = async () => {
    await chase(transact, new Date(Date.now() + 20 * dayMs));
    return (await server.mailTo((await read()).bill_to.email)).filter(({ subject }) =>
      /overdue/.test(subject),
    );
  };
  const url = await checkout();
  await completed(stripe.pay(url, 'processing', 'us_bank_account'));
  expect([(await read()).status, await reminders()]).toEqual(['open', []]);
  expect((await customer.send('POST', `${path}/checkout`, {})).status).toBe(409);
  expect((await staff.send('PUT', '/v2/partner/stripe', secrets())).status).toBe(409);

  await completed(stripe.pay(url, 'requires_payment_method', 'us_bank_account'));
  expect(await reminders()).toHaveLength(1);
  stripe.pay(await checkout(), 'succeeded', 'us_bank_account');
  await server.runSchedules();
  expect(await read()).toMatchObject({ status: 'paid', payments: [{ method: 'bank_debit' }] });
});

test('what was paid with a test key is owed again once that is gone', async () => {
  const { staff, checkout, completed, read } = await shop();
  await completed(stripe.pay(await checkout()));
  expect((await read()).status).toBe('paid');
  await staff.delete('/v2/partner/stripe');
  expect(await read()).toMatchObject({ status: 'open', amount_due: 10_000 });
});
