import { shop } from '../catalogue/testing/catalogue';
import type { Client } from '../testing/client';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

async function preview(client: Client, body: object) {
  const url = `/v2/bulk_changes/${(await client.post('/v2/bulk_changes', body)).id}`;
  const read = () => server.runJobs().then(() => client.get(url));
  await read();
  return {
    url,
    read,
    step: (name: string) => client.post(`${url}/${name}`).then(read),
    rows: async (outcome: string) => (await client.get(`${url}/rows?outcome=${outcome}`)).data,
  };
}

test('it is previewed, made and reverted for all that match, beyond one page and one batch', async () => {
  const { staff, add } = await server.addPartner();
  const [ours, theirs] = [await add.customer(), await add.customer()];
  const addLine = (id: string, fields = {}) =>
    staff.post(`/v2/customers/${id}/phone_lines`, { primary_number_id: null, ...fields });
  const lines = [];
  for (let count = 0; count < 30; count++) lines.push(await addLine(ours.id));
  await addLine(theirs.id);
  const lineUrl = (index: number) => `/v2/customers/${ours.id}/phone_lines/${lines[index].id}`;
  await staff.put(lineUrl(0), { international_calling: true });
  const allowed = async () => (await staff.get('/v2/phone_lines?international_calling=true')).total;

  const bulk = await preview(staff, {
    action: 'line_settings',
    settings: { international_calling: true },
    filter: { customer_id: ours.id },
  });
  expect(await bulk.read()).toMatchObject({ status: 'previewed', rows: { will_change: 29, unchanged: 1 } });
  expect(await allowed()).toBe(1);

  await addLine(ours.id);
  await staff.delete(lineUrl(1));
  expect(await bulk.step('apply')).toMatchObject({
    status: 'applied',
    rows: { changed: 28, unchanged: 1, refused: 1 },
  });
  expect(await bulk.rows('refused')).toMatchObject([
    { record_id: lines[1].id, reason: 'No such phone line.' },
  ]);
  expect(await allowed()).toBe(29);
  expect(
    (await staff.get('/v2/audit_log?resource=phone_lines&action=update&user_name=Sam Staff')).total,
  ).toBe(29);
  expect((await staff.send('POST', `${bulk.url}/apply`)).status).toBe(409);

  await staff.put(lineUrl(2), { international_calling: false });
  expect(await bulk.step('revert')).toMatchObject({
    status: 'reverted',
    rows: { reverted: 27, not_reverted: 1 },
  });
  expect(await bulk.rows('not_reverted')).toMatchObject([
    { reason: 'International calling has been changed since.' },
  ]);
  expect(await allowed()).toBe(1);
});

test("suspension leaves a disabled customer, and another reseller's", async () => {
  const [{ staff, add }, rival] = [await server.addPartner(), await server.addPartner()];
  const customers = [await add.customer(), await add.customer({ status: 'disabled' })];
  const rivals = await rival.add.customer();
  const statuses = () =>
    Promise.all(customers.map(async ({ id }) => (await staff.get(`/v2/customers/${id}`)).status));

  const bulk = await preview(staff, { action: 'suspend', filter: {} });
  expect((await bulk.step('apply')).rows).toMatchObject({ changed: 1, refused: 1 });
  expect(await statuses()).toEqual(['suspended', 'disabled']);
  expect((await rival.staff.get(`/v2/customers/${rivals.id}`)).status).toBe('enabled');
  await bulk.step('revert');
  expect(await statuses()).toEqual(['enabled', 'disabled']);
});

test('a change of plan is for Billing, and its preview bills nothing', async () => {
  const partner = await server.addPartner();
  const { plan, subscribe } = shop(partner);
  const [sold, dearer] = [await subscribe(), await plan({ price: 3000 })];
  const change = { action: 'change_plan', plan_id: dearer.id, filter: { plan_id: sold.plan_id } };
  const [support, billing] = [
    await partner.signInAs({ role: 'support' }),
    await partner.signInAs({ role: 'billing' }),
  ];
  const amount = async () => (await billing.get(`/v2/subscriptions/${sold.id}`)).monthly_amount;
  expect((await support.send('POST', '/v2/bulk_changes', change)).status).toBe(403);

  const bulk = await preview(billing, change);
  expect(
    await partner.transact((tx) => tx.selectFrom('subscription_versions').selectAll().execute()),
  ).toEqual([]);
  expect((await support.send('GET', bulk.url)).status).toBe(404);
  await bulk.step('apply');
  expect(await amount()).toBe(3000);
  await bulk.step('revert');
  expect(await amount()).toBe(2000);
});

test('a re-sync is for the phones that fetch their settings here, and cannot be reverted', async () => {
  const { staff, add, transact } = await server.addPartner();
  const [provisioned] = [await add.device(), await add.device()];
  await server.app.inject(
    new URL((await staff.get(`/v2/devices/${provisioned.id}/provisioning`)).url).pathname +
      `/cfg${provisioned.mac.toLowerCase()}.xml`,
  );

  const bulk = await preview(staff, { action: 'resync', filter: {} });
  const due = () => transact((tx) => tx.selectFrom('stale_phones').select('device_id').execute());
  expect(await due()).toEqual([]);
  expect((await bulk.step('apply')).rows).toMatchObject({ changed: 1, refused: 1 });
  expect(await due()).toEqual([{ device_id: provisioned.id }]);
  expect((await staff.send('POST', `${bulk.url}/revert`)).status).toBe(409);
});

test.each([
  [{ action: 'suspend', filter: { staus: 'enabled' } }, 422],
  [{ action: 'suspend', filter: { balance: 'gt:0' } }, 403],
  [{ action: 'line_settings', filter: {} }, 422],
  [{ action: 'line_settings', settings: { features: { e911: false } }, filter: {} }, 422],
  [{ action: 'suspend', settings: { do_not_disturb: true }, filter: {} }, 422],
])('%j is refused', async (body, status) => {
  const support = await (await server.addPartner()).signInAs({ role: 'support' });
  expect((await support.send('POST', '/v2/bulk_changes', body)).status).toBe(status);
});
