import { jobHandlers } from '../jobHandlers';
import { newBusinessUser, signInUser } from '../business/testing/business';
import { JobRunner } from '../core/jobs/JobRunner';
import { withLine } from '../lines/testing/withLine';
import { takeEvents } from '../switch/intake';
import { silentLog } from '../testing/database';
import { freshEmail } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { callEvents } from './testing/calls';

const server = await startTestServer();

async function office(profile = {}) {
  const partner = await withLine(server);
  const { staff, line, url, transact } = partner;
  const customer = `/v2/customers/${line.customer_id}`;
  const { email } = await staff.put(customer, {
    portal_access: false,
    timezone: 'America/New_York',
    ...profile,
  });
  await staff.put(url, {
    e911address_id: (await partner.add.address(line.customer_id)).id,
    features: { e911: true },
  });
  await server.runJobs();
  const { user_id: endpoint } = await staff.get(`${url}/sip_credentials`);
  const dial = () =>
    transact((tx) => takeEvents(tx, callEvents({ endpoint, to: '911', at: '2026-03-01T17:00:00Z' })));
  return { ...partner, customer, contacts: `${customer}/emergency_contacts`, email, dial };
}

const alertsTo = async (email: string) =>
  (await server.mailTo(email)).filter(({ subject }) => subject.includes('911'));

test('the customer is told by default who called, when and from where, and so is the reseller', async () => {
  const { staff, customer, line, email, dial } = await office();
  const { extension } = await staff.post(`${customer}/users`, newBusinessUser(line.id));
  await dial();
  const [{ subject, text }, ...more] = await alertsTo(email);
  expect([subject, more]).toEqual([`911 was called from ${line.number_display}`, []]);
  for (const fact of [/12:00:00\sPM EST/, `extension ${extension}, Bea Okafor`, '500 Congress Ave'])
    expect(text).toMatch(fact);
  expect(await alertsTo((await staff.get('/v2/me')).email)).toHaveLength(1);
});

test("the customer names who is told, in the customer's language", async () => {
  const { signInAs, staff, customer, line, contacts, email, dial } = await office({ language: 'es' });
  await staff.put(customer, { portal_access: true });
  const [desk, guard] = [freshEmail(), freshEmail()];
  const administrator = await signInAs({ customer_id: line.customer_id });
  await administrator.put(contacts, { emails: [desk, guard, desk.toUpperCase()] });
  await dial();
  for (const to of [desk, guard])
    expect(await alertsTo(to)).toMatchObject([{ subject: expect.stringMatching(/^Se llamó/) }]);
  expect(await alertsTo(email)).toEqual([]);
});

test('a line without a number is placed by the number that stands in for it', async () => {
  const { staff, add, line, email, dial } = await office();
  const { e911address_id } = await staff.get(`/v2/phone_lines/${line.id}`);
  const neighbour = await add.line(line.customer_id, { e911address_id });
  await staff.post(`/v2/phone_numbers/${line.primary_number_id}/disconnect`);
  await server.runJobs();
  await dial();
  expect(await alertsTo(email)).toMatchObject([
    {
      subject: `911 was called from ${neighbour.number_display}`,
      text: expect.stringContaining('500 Congress Ave'),
    },
  ]);
});

test('a business user cannot change who is told', async () => {
  const partner = await office({ portal_access: true });
  const user = await partner.staff.post(`${partner.customer}/users`, newBusinessUser(partner.line.id));
  const member = await signInUser(server, partner, user);
  expect((await member.get(partner.contacts)).may_change).toBe(false);
  expect((await member.send('PUT', partner.contacts, { emails: [] })).status).toBe(403);
});

test('a contact whose mail stalls holds up no other', async () => {
  const { staff, contacts, dial } = await office();
  const [stalled, reached] = [freshEmail(), freshEmail()];
  await staff.put(contacts, { emails: [stalled, reached] });
  await dial();

  const order: string[] = [];
  let release: () => void;
  const otherIsSent = new Promise<void>((resolve) => (release = resolve));
  const send = async ({ to }) => {
    if (to === stalled) await otherIsSent;
    if (to === reached) release();
    order.push(to);
  };
  await new JobRunner(
    server.database,
    jobHandlers({ ...server.services, mailer: { send } }),
    silentLog,
  ).runDue();
  expect(order.filter((to) => [stalled, reached].includes(to))).toEqual([reached, stalled]);
});
