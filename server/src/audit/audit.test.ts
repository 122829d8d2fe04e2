import { sql } from 'kysely';
import { auditedRecords } from '../auditedRecords';
import { spanish } from '../core/language/translate';
import { startTestServer } from '../testing/testServer';
import { wordsOf } from './wordsOf';

const server = await startTestServer();

async function withLine() {
  const { staff, add } = await server.addPartner();
  const customer = await add.customer({ type: 'business', business_name: 'Corner Dental' });
  const number = await add.number();
  const line = await add.line(customer.id, { primary_number_id: number.id });
  const url = `/v2/customers/${customer.id}/phone_lines/${line.id}`;
  const entries = async (query = '') => (await staff.get(`/v2/audit_log?limit=100&${query}`)).data;
  const latest = async (query) => (await entries(query))[0].description;
  return { staff, add, customer, number, line, url, entries, latest };
}

test('every table that is tracked is declared by a domain', async () => {
  const { rows } =
    await sql`select tgrelid::regclass::text as name from pg_trigger where tgname = 'audit'`.execute(
      server.database.owner,
    );
  expect(rows.length).toBeGreaterThan(30);
  expect(auditedRecords.map(({ table }) => table)).toEqual(
    expect.arrayContaining(rows.map(({ name }) => name)),
  );
});

test('every word of the trail is in Spanish too', () => {
  expect(wordsOf(auditedRecords).filter((word) => !spanish.has(word))).toEqual([]);
});

test('every entry of an onboarding names what it is about, with a link', async () => {
  const { staff, add } = await server.addPartner();
  const customer = await add.customer();
  const number = await staff.post('/v2/phone_numbers', { phone_number: '15125550142' });
  const device = await add.device({ macs: ['80:5E:C0:AB:CD:01'] });
  const line = await add.line(customer.id, { primary_number_id: number.id, ports: [device.ports[0].id] });

  const { data } = await staff.get('/v2/audit_log?limit=100');
  const byResource = (pick) => Object.fromEntries(data.map((entry) => [entry.resource, pick(entry)]));
  expect(byResource((entry) => entry.resource_name)).toMatchObject({
    customers: customer.display_name,
    devices: '805EC0ABCD01',
    ports: '805EC0ABCD01 #1',
    phone_numbers: '(512) 555-0142',
    phone_lines: '(512) 555-0142',
    voicemail_boxes: '(512) 555-0142',
  });
  expect(byResource((entry) => entry.description.subject)).toMatchObject({
    customers: { link: { page: 'customer', id: customer.id } },
    ports: { name: '80:5E:C0:AB:CD:01 #1', link: { page: 'device', id: device.id } },
    voicemail_boxes: { name: '(512) 555-0142', link: { page: 'line', id: line.id } },
  });
});

test("a line's setting is told by its label, in the reader's language", async () => {
  const { staff, number, line, url, latest } = await withLine();
  await staff.put(`${url}/call_forwarding`, { always_enabled: true, always: '2125550100' });
  expect(await latest()).toEqual({
    actor: 'Sam Staff',
    deed: 'changed the forwarding of line',
    subject: { name: number.number_display, link: { page: 'line', id: line.id } },
    line: null,
    changes: [
      { field: 'always_enabled', label: 'Forward always', before: 'No', after: 'Yes' },
      { field: 'always', label: 'Always forward to', before: null, after: '(212) 555-0100' },
    ],
  });

  await staff.put(url, { features: { sms: true } });
  expect(await latest('language=es')).toMatchObject({
    deed: 'modificó la línea',
    changes: [{ field: 'features.sms', label: 'Se permite: SMS', before: 'No', after: 'Sí' }],
  });
});

test('money is in its currency, and a secret only changed', async () => {
  const { staff, line, latest } = await withLine();
  const plan = await staff.post('/v2/plans', { name: 'Basic', price: 999, charge_model: 'flat_fee' });
  await staff.put(`/v2/plans/${plan.id}`, { price: 1250 });
  expect((await latest()).changes).toEqual([
    { field: 'price', label: 'Price', before: '$9.99', after: '$12.50' },
  ]);

  await staff.put(`/v2/phone_lines/${line.id}/voicemail`, { pin: '7351' });
  expect((await latest()).changes).toEqual([{ field: 'pin', label: 'PIN', before: null, after: null }]);
});

test('a blocked number that changes says which it is', async () => {
  const { staff, url, latest } = await withLine();
  const blocked = await staff.post(`${url}/call_blocking`, { phone_number: '2125550100', action: 'reject' });
  await staff.put(`${url}/call_blocking/${blocked.id}`, { action: 'busy' });
  expect((await latest()).changes).toMatchObject([
    { label: 'Number', after: '(212) 555-0100' },
    { label: 'Action', before: 'Reject', after: 'Busy signal' },
  ]);
});

test('a deleted user keeps their name, their group and their line, in every entry', async () => {
  const { staff, customer, line, entries } = await withLine();
  const base = `/v2/customers/${customer.id}`;
  const group = await staff.post(`${base}/user_groups`, { name: 'Hygienists' });
  const person = { first_name: 'Ann', last_name: 'Lee', email: 'ann@dental.example', extension: '101' };
  const user = await staff.post(`${base}/users`, { ...person, phone_line_id: line.id });
  await staff.put(`${base}/users/${user.id}`, { user_group_id: group.id });
  await staff.delete(`${base}/users/${user.id}`);
  await staff.delete(`${base}/user_groups/${group.id}`);

  const ofUser = (await entries('resource=users&action=in:update,delete')).map((entry) => entry.description);
  const subject = { name: 'ann@dental.example', link: null };
  expect(ofUser).toMatchObject([
    { deed: 'deleted user', subject, line: { link: { id: line.id } } },
    { deed: 'changed user', subject, changes: [{ label: 'User group', after: 'Hygienists' }] },
  ]);
  expect((await entries('q=ann+lee&resource=users')).map(({ action }) => action)).toContain('update');
});

test('a deleted line is still named by the number that it had', async () => {
  const { staff, number, url, latest } = await withLine();
  await staff.put(`${url}/call_forwarding`, { busy_enabled: true, busy: '2125550100' });
  await staff.delete(url);
  expect((await latest('resource=call_forwarding')).subject).toEqual({
    name: number.number_display,
    link: null,
  });
});

test('a search finds entries by their values, their record, their customer and their person', async () => {
  const { staff, add, number, url, entries } = await withLine();
  await staff.put(`${url}/call_forwarding`, { always_enabled: true, always: '2125557788' });
  await add.customer();
  const found = async (q) => (await entries(`q=${encodeURIComponent(q)}`)).map(({ resource }) => resource);

  expect(await found('2125557788')).toEqual(['call_forwarding']);
  expect(await found('(212) 555-7788')).toEqual(['call_forwarding']);
  expect(await found(number.number_display)).toEqual(
    expect.arrayContaining(['call_forwarding', 'voicemail_boxes']),
  );
  expect((await found('sam dental')).filter((resource) => resource === 'customers')).toHaveLength(1);
  expect(await found('always_enabled')).toEqual([]);
});

test('a search finds a change by the words that it is shown in', async () => {
  const { staff, add, number, url, entries } = await withLine();
  const { customer_id } = await staff.put(url, { mode: 'fax' });
  await staff.put(url, { international_calling: true });
  const address = await add.address(customer_id, { street_name: 'Ridge Rd' });
  await staff.put(`/v2/phone_numbers/${number.id}`, { e911enabled: true, e911address_id: address.id });
  const found = async (query: string) =>
    (await entries(`action=update&${query}`)).flatMap(({ description }) =>
      description.changes.map(({ label }) => label),
    );

  expect(await found('q=Fax+Only')).toEqual(['Mode']);
  expect(await found('q=modo&language=es')).toEqual(['Modo']);
  expect(await found('q=international')).toEqual(['International calling']);
  expect(await found('q=Ridge+Rd')).toContain('E-911 address');
});

test('an export has each entry in words', async () => {
  const { staff, number, url } = await withLine();
  await staff.put(url, { do_not_disturb: true });
  const { body } = await staff.send(
    'GET',
    '/v2/audit_log?format=csv&language=es&resource=phone_lines&action=update',
  );
  expect(String(body)).toContain(`Sam Staff modificó la línea ${number.number_display},No molestar: No → Sí`);
});
