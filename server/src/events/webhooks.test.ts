import { randomUUID } from 'node:crypto';
import { eventTypes } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Webhook } from 'standardwebhooks';
import { biller } from '../billing/testing/billing';
import { newBusinessUser } from '../business/testing/business';
import { recordedCall } from '../calls/testing/calls';
import { poll } from '../core/poll';
import { JobRunner } from '../core/jobs/JobRunner';
import { deliverFax, leaveVoicemail } from '../messages/testing/messages';
import { bringOnline } from '../switch/testing/phones';
import { silentLog } from '../testing/database';
import { startTestServer, type TestPartner } from '../testing/testServer';
import { eventJobs, retryWaits } from './deliveries';
import { Sender } from './Sender';
import { startReceiver } from './testing/receiver';

const server = await startTestServer({ env: { PATCHBAY_WEBHOOK_ALLOW: '127.0.0.1/32' } });
const receiver = await startReceiver();

async function listen({ staff }: TestPartner, events: readonly string[] = ['customer.created']) {
  const path = `/${randomUUID()}`;
  const { id, secret } = await staff.post('/v2/webhooks', { url: receiver.url + path, events });
  const url = `/v2/webhooks/${id}`;
  return {
    path,
    url,
    secret,
    log: async () => (await staff.get(`${url}/deliveries`)).data,
    /** Every event that has come, checked against its signature. */
    async heard() {
      await server.runJobs();
      return receiver.at(path).map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    },
  };
}

afterEach(() => server.database.owner.deleteFrom('jobs').execute());

test('an event comes signed, with the record as the API gives it, to those who listen for it', async () => {
  const [partner, rival] = [await server.addPartner(), await server.addPartner()];
  const [hook, other, rivals] = [
    await listen(partner),
    await listen(partner, ['line.created']),
    await listen(rival),
  ];
  const customer = await partner.add.customer({ external_id: 'crm-7' });

  expect(await hook.heard()).toEqual([
    { type: 'customer.created', timestamp: expect.any(String), data: customer },
  ]);
  expect([await other.heard(), await rivals.heard()]).toEqual([[], []]);
  expect(await hook.log()).toMatchObject([
    {
      id: receiver.at(hook.path)[0].headers['webhook-id'],
      status: 'delivered',
      attempts: 1,
      response_status: 204,
    },
  ]);
});

test('a request that is refused, or that changes nothing, makes no event, and one that does makes one', async () => {
  const partner = await server.addPartner();
  const customer = await partner.add.customer({ external_id: 'crm-7' });
  const hook = await listen(partner, ['customer.created', 'customer.updated']);

  const twin = { first_name: 'A', last_name: 'B', email: customer.email, external_id: 'crm-7' };
  expect(await partner.staff.send('POST', '/v2/customers', twin)).toMatchObject({
    status: 409,
    body: { errors: { external_id: 'Another customer has this external ID.' } },
  });
  // Its row is written before its user is refused.
  await partner.staff.send('POST', '/v2/customers', { ...twin, external_id: null, portal_access: true });
  await partner.staff.put(`/v2/customers/${customer.id}`, { first_name: customer.first_name });
  expect(await hook.heard()).toEqual([]);

  await partner.transact(async (tx) => {
    for (const first_name of ['Augusta', 'Byron'])
      await tx.updateTable('customers').set({ first_name }).execute();
  });
  expect(await hook.heard()).toMatchObject([{ type: 'customer.updated', data: { first_name: 'Byron' } }]);
});

test('a line is updated by whatever gives it its name or its extension', async () => {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const customer = await add.customer({ type: 'business', business_name: 'Lakeside' });
  const base = `/v2/customers/${customer.id}`;
  const hook = await listen(partner, ['line.updated']);
  const line = await add.line(customer.id);
  expect(await hook.heard()).toEqual([]);

  await staff.put(`/v2/phone_numbers/${line.primary_number_id}`, { friendly_name: 'Main' });
  await hook.heard();
  const entry = { extension: '101', display_name: 'Desk', phone_line_id: line.id };
  const url = `${base}/extensions/${(await staff.post(`${base}/extensions`, entry)).id}`;
  for (const change of [{ desc: 'By the door' }, { display_name: 'Lobby' }, { extension: '102' }]) {
    await hook.heard();
    await staff.put(url, change);
  }
  await hook.heard();
  await staff.delete(url);
  await hook.heard();
  const user = await staff.post(`${base}/users`, { ...newBusinessUser(line.id), extension: '103' });
  await hook.heard();
  await staff.put(`${base}/users/${user.id}`, { first_name: 'Kim', last_name: 'Lee' });

  expect((await hook.heard()).map(({ data }) => [data.name, data.extension])).toEqual([
    ['Main', null],
    ['Desk', '101'],
    ['Lobby', '101'],
    ['Lobby', '102'],
    ['Main', null],
    [user.name, '103'],
    ['Kim Lee', '103'],
  ]);
});

test('a line is updated when it gains or loses its primary number, but not on its way to being deleted', async () => {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const customer = await add.customer({ type: 'business', business_name: 'Lakeside' });
  const [line, other] = [await add.line(customer.id), await add.number()];
  const url = `/v2/customers/${customer.id}/phone_lines/${line.id}`;
  const hook = await listen(partner, ['line.updated']);
  const asPrimary = { customer_id: customer.id, phone_line_id: line.id, usage: 'primary_number' };
  await staff.post(`/v2/phone_numbers/${other.id}/assign`, asPrimary);
  await hook.heard();
  await staff.post(`/v2/phone_numbers/${other.id}/disconnect`);
  await hook.heard();
  await staff.post(`/v2/phone_numbers/${line.primary_number_id}/assign`, asPrimary);
  await hook.heard();
  await staff.delete(url);
  expect((await hook.heard()).map(({ data }) => data.primary_number_id)).toEqual([
    other.id,
    null,
    line.primary_number_id,
  ]);
});

test('a number that was told as deleted is told as created when it is restored', async () => {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const base = `/v2/customers/${(await add.customer()).id}`;
  const { id } = await staff.post(`${base}/external_numbers`, { phone_number: '9075550177' });
  const hook = await listen(partner, ['number.created', 'number.deleted']);
  await staff.delete(base);
  await hook.heard();
  await staff.post(`${base}/restore`);
  expect(await hook.heard()).toMatchObject([
    { type: 'number.deleted', data: { id } },
    { type: 'number.created', data: { id } },
  ]);
});

test('what people, jobs and calls do is all told, and a restore tells of no message again', async () => {
  const partner = await server.addPartner();
  const { staff, add, transact } = partner;
  const hook = await listen(partner, eventTypes);
  const { invoice } = await biller(partner);
  const [customer, device] = [await add.customer(), await add.device()];
  const line = await add.line(customer.id, { ports: [device.ports[0].id] });
  await staff.put(`/v2/customers/${customer.id}/phone_lines/${line.id}`, { do_not_disturb: true });
  await bringOnline(server, device.id);
  await server.database.owner
    .updateTable('ports')
    .set({ registered_until: new Date(0) })
    .where('phone_line_id', '=', line.id)
    .execute();
  await transact((tx) => sql`select expire_registrations(100)`.execute(tx));
  await recordedCall(partner, line);
  const [voicemailId, faxId] = [await leaveVoicemail(partner, line.id), await deliverFax(partner, line.id)];
  const { id, total } = await invoice(1000, customer.id);
  const payment = await staff.post(`/v2/invoices/${id}/payments`, { amount: total, method: 'check' });
  await staff.post(`/v2/payments/${payment.id}/refund`, { amount: 100 });
  await hook.heard();
  await staff.delete(`/v2/customers/${customer.id}`);
  await hook.heard();
  await staff.post(`/v2/customers/${customer.id}/restore`);

  const heard = await hook.heard();
  const idsOf = (type: string) => heard.filter((event) => event.type === type).map(({ data }) => data.id);
  expect(Object.fromEntries(heard.map(({ type }) => [type, idsOf(type)]))).toMatchObject({
    'customer.created': [customer.id],
    'customer.deleted': [customer.id],
    'customer.restored': [customer.id],
    'line.created': [line.id],
    'line.updated': [line.id, line.id, line.id],
    'number.created': [line.primary_number_id],
    'number.assigned': [line.primary_number_id, line.primary_number_id],
    'number.unassigned': [line.primary_number_id],
    'phone.online': [device.ports[0].id],
    'phone.offline': [device.ports[0].id],
    'call.ended': [expect.any(String)],
    'voicemail.received': [voicemailId],
    'fax.received': [faxId],
    'invoice.finalized': [id],
    'invoice.paid': [id],
    'payment.received': [payment.id],
    'payment.refunded': [payment.id],
  });
  expect(heard.find(({ type }) => type === 'customer.deleted').data).toEqual({
    id: customer.id,
    account_number: customer.account_number,
    external_id: null,
  });
});

test('each type that can be listened for has a trigger, and is in the OpenAPI document', async () => {
  const { rows } = await sql`
    select distinct split_part(encode(tgargs, 'escape'), '\\000', 1) as type from pg_trigger
     where tgfoid = 'emit_event'::regproc`.execute(server.database.owner);
  expect(rows.map(({ type }) => type).sort()).toEqual([...eventTypes].sort());
  const { webhooks } = (await server.app.inject('/openapi.json')).json();
  expect(Object.keys(webhooks)).toEqual([...eventTypes, 'webhook.test']);
});

test('one that is not taken is tried again, first within a minute and for over a day, with the same id and body', async () => {
  const partner = await server.addPartner();
  const hook = await listen(partner);
  receiver.answers.set(hook.path, (response) => response.writeHead(503).end());
  const { id } = await partner.add.customer();

  await hook.heard();
  const [first] = await hook.log();
  expect(first).toMatchObject({ status: 'pending', error: 'It answered 503.' });
  expect(Date.parse(first.next_attempt_at) - Date.parse(first.last_attempt_at)).toBeLessThan(60_000);
  expect((await partner.staff.get(hook.url)).is_failing).toBe(true);

  await partner.staff.put(`/v2/customers/${id}`, { first_name: 'Augusta' });
  for (let round = 0; round <= retryWaits.length; round++) await server.runJobs();
  expect(retryWaits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(24 * 3600);
  expect(await hook.log()).toMatchObject([
    { status: 'failed', attempts: retryWaits.length + 1, next_attempt_at: null },
  ]);

  receiver.answers.delete(hook.path);
  await partner.staff.post(`${hook.url}/deliveries/${first.id}/resend`);
  await partner.staff.post(`${hook.url}/deliveries/${first.id}/resend`);
  expect(await hook.heard()).toHaveLength(retryWaits.length + 2);
  expect(await hook.log()).toMatchObject([{ status: 'delivered', error: null }]);
  expect(new Set(receiver.at(hook.path).map(({ body, headers }) => headers['webhook-id'] + body)).size).toBe(
    1,
  );
});

test('after a rotation both secrets sign, and a day later only the new one', async () => {
  const partner = await server.addPartner();
  const hook = await listen(partner);
  const { secret } = await partner.staff.post(`${hook.url}/rotate_secret`);
  const signedBy = async () => {
    await partner.staff.post(`${hook.url}/test`);
    await server.runJobs();
    const { body, headers } = receiver.at(hook.path).at(-1);
    const signature = (key: string) =>
      new Webhook(key).sign(
        headers['webhook-id'],
        new Date(Number(headers['webhook-timestamp']) * 1000),
        body,
      );
    return [hook.secret, secret].filter((key) => headers['webhook-signature'].includes(signature(key)));
  };

  expect(await signedBy()).toEqual([hook.secret, secret]);
  await partner.transact((tx) =>
    tx
      .updateTable('webhooks')
      .set({ former_secret_until: new Date(0) })
      .execute(),
  );
  expect(await signedBy()).toEqual([secret]);
  const stored = await partner.transact((tx) =>
    sql`select (select json_agg(w) from webhooks w), (select json_agg(a) from audit_log a) as log`.execute(
      tx,
    ),
  );
  expect(JSON.stringify([stored.rows, await partner.staff.get('/v2/webhooks')])).not.toContain(
    secret.slice(6),
  );
});

test("a receiver that hangs keeps no other of the reseller's waiting", async () => {
  const partner = await server.addPartner();
  const [slow, prompt] = [await listen(partner), await listen(partner)];
  const hanging = [];
  receiver.answers.set(slow.path, (response) => hanging.push(response));
  for (let count = 0; count < 12; count++) await partner.add.customer();

  const runner = new JobRunner(
    server.database,
    eventJobs(server.services.webhookVault, server.services.webhookSender),
    silentLog,
  );
  runner.start();
  await poll(async () => receiver.at(prompt.path)[11], { forMs: 9000, everyMs: 50 });
  expect([receiver.at(slow.path).length, receiver.at(prompt.path).length]).toEqual([1, 12]);

  receiver.answers.delete(slow.path);
  for (const response of hanging) response.end();
  await runner.stop();
});

describe('the sender', () => {
  const message = (url: string) => ({ id: 'msg', url, body: '{}', secrets: ['whsec_c2VjcmV0'] });

  test.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433'])(
    'does not connect to the private %s',
    async (host) => {
      const path = `/${randomUUID()}`;
      expect(
        await new Sender([]).send(message(new URL(receiver.url.replace('127.0.0.1', host) + path).href)),
      ).toEqual({
        response_status: null,
        error: 'Its address is a private one, which this server may not call.',
      });
      expect(receiver.at(path)).toEqual([]);
    },
  );

  test('follows no redirect', async () => {
    receiver.answers.set('/moved', (response) => response.writeHead(307, { location: '/there' }).end());
    expect(await new Sender(['127.0.0.0/8']).send(message(`${receiver.url}/moved`))).toMatchObject({
      response_status: 307,
      error: expect.stringContaining('redirect'),
    });
    expect(receiver.at('/there')).toEqual([]);
  });

  test('gives up on silence', async () => {
    const hanging = [];
    receiver.answers.set('/silent', (response) => hanging.push(response));
    expect((await new Sender(['127.0.0.1'], 0.2).send(message(`${receiver.url}/silent`))).error).toBe(
      'It did not answer within 0.2 seconds.',
    );
    for (const response of hanging) response.end();
  });
});

test.each(['ftp://hooks.example/', 'hooks.example', 'https://user:secret@hooks.example/'])(
  '%s is no address for a webhook',
  async (url) => {
    const { staff } = await server.addPartner();
    expect(await staff.send('POST', '/v2/webhooks', { url, events: ['customer.created'] })).toMatchObject({
      status: 422,
      body: { errors: { url: expect.any(String) } },
    });
  },
);
