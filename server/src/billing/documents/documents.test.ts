import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { startTestServer } from '../../testing/testServer';
import { biller } from '../testing/billing';

const server = await startTestServer();
const documentsTo = async (email: string) =>
  (await server.mailTo(email)).filter(({ attachments }) => attachments);

test('documents are mailed as they are issued only once that is on, and by hand at any time', async () => {
  const { staff, add, invoice } = await biller(await server.addPartner());
  const { id, email } = await add.customer({ language: 'es', last_name: 'Nguyễn Иванов 李' });
  const first = await invoice(10_000, id);
  expect(await documentsTo(email)).toEqual([]);

  await staff.put('/v2/billing_settings', { mail_invoices: true });
  const second = await invoice(10_000, id);
  await staff.post(`/v2/invoices/${second.id}/credit_notes`, { amount: 100, reason: 'Outage' });
  const mails = await documentsTo(email);
  expect(mails.map(({ subject }) => subject)).toEqual([
    'Factura INV-00002 de Acme Voice',
    'Nota de crédito CN-00001 de Acme Voice',
  ]);
  expect(mails[0]?.text).toContain(`https://portal.example/account/invoices/${second.id}`);
  expect(mails[0]?.attachments?.[0]?.content.toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await staff.get(`/v2/invoices/${second.id}/mailings`)).data).toHaveLength(2);

  await staff.put(`/v2/customers/${id}`, { portal_access: false });
  await staff.post(`/v2/invoices/${first.id}/send`, {});
  const byHand = (await documentsTo(email)).find(({ subject }) => subject.includes(first.number));
  expect(byHand?.text).not.toContain('https:');

  const archive = await staff.get('/v2/accounting_export?product=xero&from=2020-01-01&to=2099-01-01');
  expect(Object.keys(unzipSync(archive))).toEqual(['xero-invoices-1.csv', 'xero-credit-notes-1.csv']);
}, 60_000);

test('a customer gets all of their calls, and no draft', async () => {
  const { staff, add, transact, signInAs } = await biller(await server.addPartner(), '2026-01-01T00:00:00Z');
  const { id } = await add.customer({ timezone: 'US/Central' });
  await transact((tx) =>
    sql`insert into usage_records (customer_id, meter, number, started_at, month, quantity, currency, amount)
        select ${id}, 'domestic', '5125550100', '2026-04-01T03:30:00Z', '2026-03-01', 60, 'USD', 0.01 from generate_series(1, 5001)`.execute(
      tx,
    ),
  );
  const path = `/v2/invoices/${(await staff.post(`/v2/customers/${id}/invoices`, {})).id}`;
  const customer = await signInAs({ customer_id: id });
  expect((await customer.send('GET', `${path}/pdf`)).status).toBe(404);
  await staff.post(`${path}/finalize`, {});

  const rows = String(await customer.get(`${path}/calls`))
    .trim()
    .split('\r\n');
  expect([rows.length, rows[1]]).toEqual([
    5002,
    '2026-03-31 22:30:00,US/Central,domestic,5125550100,60,second,0.010000,USD,false',
  ]);
  const pages = (await customer.get(`${path}/pdf`)).toString('latin1').match(/\/Type \/Page\b/g);
  // Some fifty calls fill a page, so all of them would take a hundred.
  expect(pages.length).toBeGreaterThan(30);
  expect(pages.length).toBeLessThan(50);
}, 60_000);
