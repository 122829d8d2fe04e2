import { dayMs } from '../../catalogue/dates';
import { env, reseller } from '../../numbers/proof/testing/resellers';
import { startTestServer } from '../../testing/testServer';
import { issue } from '../invoices/finalize';
import { biller } from '../testing/billing';
import { chase } from './chase';

const server = await startTestServer({ env });
const inDays = (days: number) => new Date(Date.now() + days * dayMs);

/** A customer with an invoice that is 40 days overdue. */
async function debtor(policy?: object) {
  const partner = await reseller(server, await biller(await server.addPartner()));
  const { staff, transact, customer } = partner;
  const base = `/v2/customers/${customer.id}`;
  async function overdue(days: number, price = 10_000) {
    await staff.post(`${base}/charges`, { description: 'Site visit', price });
    const { id } = await staff.post(`${base}/invoices`, {});
    await transact((tx) => issue(tx, [id], inDays(-days - 14)));
    return `/v2/invoices/${id}`;
  }
  const path = await overdue(40);
  if (policy) await staff.put('/v2/overdue_settings', policy);
  const status = async () => (await staff.get(base)).status;
  async function on(...days: number[]) {
    for (const day of days) {
      await chase(transact, inDays(day));
      await server.runJobs();
    }
    return status();
  }
  const letters = async () => (await server.mailTo(customer.email)).filter(({ isAutomatic }) => isAutomatic);
  const pay = (invoice = path, amount = 10_000) =>
    staff.post(`${invoice}/payments`, { amount, method: 'check' });
  return { ...partner, base, path, overdue, status, on, letters, pay };
}
const suspending = { suspend_after_days: 30, notice_days: 7 };

test('aging sorts what is open by lateness, and leaves out what is uncollectible', async () => {
  const { staff, overdue } = await debtor();
  for (const [days, price] of [
    [-1, 100],
    [29.5, 200],
    [60.5, 400],
    [90.5, 800],
  ])
    await overdue(days, price);
  await staff.post(`${await overdue(5)}/write_off`, {});
  expect((await staff.get('/v2/aging')).data).toMatchObject([
    { current: 100, days_1_30: 200, days_31_60: 10_000, days_61_90: 400, over_90: 800, total: 11_500 },
  ]);
  expect(String(await staff.get('/v2/aging?format=csv'))).toContain('11500');
});

test("nothing happens by default; then each reminder goes once, in the customer's language", async () => {
  const { staff, base, on, letters } = await debtor();
  expect([await on(0, 100), await letters()]).toEqual(['enabled', []]);
  await staff.put(base, { language: 'es' });
  await staff.put('/v2/overdue_settings', { reminder_days: [3, 10, 45] });
  await on(0, 1, 6, 7);
  const reminder = { sender: 'Acme Voice', subject: expect.stringMatching(/está vencida/) };
  expect(await letters()).toMatchObject([reminder, reminder]);
});

test('suspension follows its notice, has a reason, spares 911, and ends when nothing is overdue', async () => {
  const {
    staff,
    customer,
    base,
    line: addLine,
    overdue,
    on,
    letters,
    pay,
    status,
  } = await debtor(suspending);
  const [line, second] = [await addLine(), await overdue(2)];
  expect(await on(0, 6)).toBe('enabled');
  expect(await on(7.1, 8)).toBe('suspended');
  expect((await letters()).map(({ subject }) => subject)).toEqual([
    expect.stringMatching(/^Your service will be suspended on/),
    'Your service is suspended',
  ]);
  expect((await staff.get(`${base}/standing`)).suspension).toMatchObject({
    is_in_force: true,
    invoice_number: 'INV-00001',
  });
  const trail = await staff.get(`/v2/audit_log?resource=suspensions&customer_id=${customer.id}`);
  expect(JSON.stringify(trail.data[0].description)).toMatch(/Patchbay.*non-payment.*INV-00001/);
  expect(await line.dial('911')).toMatchObject({ reason: 'emergency', targets: [{ number: '911' }] });
  expect((await line.dial('5125550100')).targets).toBeUndefined();

  await pay();
  expect(await status()).toBe('suspended');
  await pay(second);
  expect(await status()).toBe('enabled');
});

test('nobody is suspended whose notice has not gone out', async () => {
  const { transact, status } = await debtor(suspending);
  for (const day of [0, 8]) await chase(transact, inDays(day));
  expect(await status()).toBe('enabled');
});

test.each([
  ['void', {}, 'enabled'],
  ['credit_notes', { amount: 10_000, reason: 'Goodwill' }, 'enabled'],
  ['write_off', {}, 'suspended'],
])('after POST /%s %j, the customer is %s', async (action, body, expected) => {
  const { staff, path, on, status } = await debtor(suspending);
  expect(await on(0, 8)).toBe('suspended');
  await staff.post(`${path}/${action}`, body);
  expect(await status()).toBe(expected);
});

test.each([
  ['before', [0]],
  ['after', [0, 8]],
])("payment leaves a suspension that staff made %s billing's", async (_, days) => {
  const { staff, base, on, pay, status } = await debtor(suspending);
  await on(...days);
  await staff.put(base, { status: 'suspended' });
  await on(9);
  await pay();
  expect(await status()).toBe('suspended');
});

test('a suspension that staff lift comes back only for a later invoice', async () => {
  const { staff, base, on, overdue } = await debtor(suspending);
  await on(0, 8);
  await staff.put(base, { status: 'enabled' });
  expect(await on(9, 30)).toBe('enabled');
  await overdue(-14);
  expect(await on(40, 48)).toBe('suspended');
});

test.each([
  ['lifting it', 'PUT', { status: 'enabled' }],
  ['deleting the customer', 'DELETE', undefined],
] as const)('a suspension ends with the debt, also after %s was undone', async (_, method, body) => {
  const { staff, base, on, pay, status } = await debtor(suspending);
  await on(0, 8);
  const { headers } = await staff.send(method, base, body);
  await staff.post(`/v2/audit_log/${headers['patchbay-change']}/revert`);
  expect(await status()).toBe('suspended');
  await pay();
  expect(await status()).toBe('enabled');
});

test('a customer who paid while deleted is restored to service', async () => {
  const { staff, base, on, pay } = await debtor(suspending);
  await on(0, 8);
  await staff.delete(base);
  await pay();
  expect((await staff.post(`${base}/restore`)).status).toBe('enabled');
});

test("an import that restates the status leaves the suspension billing's", async () => {
  const { staff, customer, on, pay, status } = await debtor(suspending);
  expect(await on(0, 8)).toBe('suspended');
  const file = Buffer.from(`email,name,status\n${customer.email},New Name,suspended`);
  await staff.post('/v2/imports/customers?update=true', file);
  expect((await staff.get(`/v2/customers/${customer.id}`)).last_name).toBe('Name');
  await pay();
  expect(await status()).toBe('enabled');
});

test('nobody is chased for less than can be paid online', async () => {
  const { path, on, pay, letters } = await debtor({ ...suspending, reminder_days: [3] });
  await pay(path, 9951);
  expect([await on(0, 8), await letters()]).toEqual(['enabled', []]);
});
