import { startTestServer } from '../../testing/testServer';
import { biller } from '../testing/billing';

const server = await startTestServer();
const sales = { country: 'US', descript: 'Sales tax', reportto: 'State', percent: 6.25 };

async function withCustomer() {
  const shop = await biller(await server.addPartner(), '2026-01-01T00:00:00Z');
  const { id } = await shop.add.customer();
  await shop.add.address(id);
  return { ...shop, id };
}

test('a credit in halves gives back the whole tax, and the report follows it', async () => {
  const { staff, invoice, id } = await withCustomer();
  await staff.post('/v2/tax_rates', sales);
  const [taxed, voided] = [await invoice(10_000, id), await invoice(10_000, id), await invoice()];
  await staff.post(`/v2/invoices/${voided.id}/void`, {});
  const credit = () =>
    staff.post(`/v2/invoices/${taxed.id}/credit_notes`, { amount: 5000, reason: 'Outage' });

  expect((await credit()).total).toBe(5313);
  expect(await staff.get('/v2/tax_report?from=2020-01-01&to=2099-01-01')).toMatchObject({
    data: [{ authority: 'State', base: 5000, charged: 625, credited: 313, amount: 312 }],
    invoices: 2,
    unknown_tax_invoices: 1,
  });
  expect(String(await staff.get('/v2/tax_report/file?from=2020-01-01&to=2099-01-01'))).toContain(
    'State,Sales tax,USD,50.00,6.25,3.13,3.12',
  );
  expect((await credit()).total).toBe(5312);
});

test("a fee is charged for each line, until the customer is exempt from its authority's taxes", async () => {
  const { staff, add, id, subscribeAt, runAt, draftOf } = await withCustomer();
  await staff.post('/v2/tax_rates', { ...sales, percent: 0, amount_per_unit: 50 });
  await add.line(id);
  await add.line(id);
  await subscribeAt('2026-02-01T00:00:00Z', { customer_id: id });
  await runAt('2026-03-02T00:00:00Z');
  const draft = await draftOf(id);
  expect(draft.tax).toBe(200);
  await staff.post(`/v2/customers/${id}/tax_exemptions`, { authority: 'State', reference: 'A-1' });
  expect(await staff.post(`/v2/invoices/${draft.id}/finalize`, {})).toMatchObject({
    tax: 0,
    is_tax_known: true,
  });
});

test('a rate follows another only once that has ended, and each change is audited', async () => {
  const { staff } = await server.addPartner();
  const old = await staff.post('/v2/tax_rates', { ...sales, state: 'TX' });
  const next = { ...sales, state: 'TX', percent: 7, starts_on: '2026-04-01' };
  expect((await staff.send('POST', '/v2/tax_rates', next)).body.errors).toHaveProperty('starts_on');
  await staff.put(`/v2/tax_rates/${old.id}`, { ends_on: '2026-03-31' });
  await staff.post('/v2/tax_rates', next);

  const quote = async (query: string) =>
    (await staff.get(`/v2/ext/csi/lookup?zipcode=78701&amount=10000&${query}`)).taxTotal;
  expect(
    await Promise.all(['state=TX&on=2026-03-31', 'state=TX&on=2026-04-01', 'on=2026-04-01'].map(quote)),
  ).toEqual([625, 700, null]);
  const { data } = await staff.get('/v2/audit_log?resource=tax_rates');
  expect(data.map(({ action }) => action)).toEqual(['create', 'update', 'create']);
});
