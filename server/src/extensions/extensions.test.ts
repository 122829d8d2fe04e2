import { randomUUID } from 'node:crypto';
import { callEvents, stagedUpload } from '../calls/testing/calls';
import { switchToken } from '../switch/testing/phones';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const partner = await server.addPartner();
const { staff, add } = partner;

const ask = (endpoint: string, to: string, call_id: string = randomUUID(), from = '+13125550100') =>
  agent.post('/switch/v1/route', { call_id, endpoint, from, to });
const report = (events: object[]) => agent.post('/switch/v1/events', events);
const now = () => ({ id: randomUUID(), at: new Date().toISOString() });

async function business() {
  const { id } = await add.customer();
  const url = `/v2/customers/${id}`;
  const seat = async (extension: string, display_name: string) => {
    const line = await add.line(id);
    const { user_id } = await staff.get(`${url}/phone_lines/${line.id}/sip_credentials`);
    const entry = await staff.post(`${url}/extensions`, { extension, display_name, phone_line_id: line.id });
    return { id: entry.id, line, username: user_id };
  };
  const main = await add.number();
  await staff.post(`/v2/phone_numbers/${main.id}/assign`, { customer_id: id });
  const make = (kind: string, extension: string, fields = {}) =>
    staff.post(`${url}/${kind}`, { extension, display_name: 'Shared', ...fields });
  return { id, url, main, make, ann: await seat('101', 'Ann'), bob: await seat('102', 'Bob') };
}

test('an extension is unique across kinds, and is nothing that phones dial for another purpose', async () => {
  const { url } = await business();
  const statusOf = async (extension: string) =>
    (await staff.send('POST', `${url}/ring_groups`, { extension, display_name: 'Sales' })).status;
  expect(await statusOf('101')).toBe(409);
  for (const keys of ['1', '1234567', '*97', '911', '9911', '1911', '711', '988', '001', '01144'])
    expect([keys, await statusOf(keys)]).toEqual([keys, 422]);
  expect([await statusOf('111'), await statusOf('211')]).toEqual([201, 201]);
});

test("only the customer's own lines reach an extension, and both parties log the call", async () => {
  const [{ id, url, ann, bob }, other] = [await business(), await business()];
  await staff.delete(`${other.url}/extensions/${other.bob.id}`);
  const { steps, call } = await ask(ann.username, '102');
  expect(steps[0]).toMatchObject({
    targets: [{ line: bob.username }],
    caller_id: { number: '101', name: 'Ann' },
  });
  for (const stranger of ['trunk', other.ann.username])
    expect((await ask(stranger, '102')).steps).toMatchObject([{ type: 'reject' }]);

  await report(callEvents({ endpoint: ann.username, ...call }));
  expect((await staff.get(`/v2/cdr?customer_id=${id}&sort=action`)).data).toMatchObject([
    { action: 'placed', direction: 'local', phone_line_id: ann.line.id, to_number: '102' },
    { action: 'received', phone_line_id: bob.line.id, extension_id: bob.id, from_number: '101' },
  ]);
  expect((await staff.get(`${url}/extension_usage?number=102`)).data).toMatchObject([
    { calls: 1, minutes: 1 },
  ]);
});

test('a number leads to a ring group until it is disconnected', async () => {
  const { url, main, make, ann, bob } = await business();
  const group = await make('ring_groups', '600', { member_ids: [bob.id, ann.id], number_ids: [main.id] });
  const { steps, call } = await ask('trunk', main.number);
  expect(steps[0].targets).toEqual([{ line: bob.username }, { line: ann.username }]);
  const preview = await staff.get(`/v2/extensions/${group.id}/call_plan`);
  expect(preview.lines).toMatchObject([{ name: 'Bob' }, { name: 'Ann' }]);
  expect(JSON.stringify(preview)).not.toContain(ann.username);

  expect(
    (await staff.get(`/v2/phone_numbers?used_as=ring_group&extension_id=${group.id}`)).data,
  ).toMatchObject([{ id: main.id, usage: 'unassigned', extension_name: group.display_name }]);
  expect((await staff.get(`/v2/phone_numbers?used_as=unassigned&number=${main.number}`)).total).toBe(0);

  await report(callEvents(call));
  expect((await staff.get(`${url}/extension_usage?kind=ring_group`)).data).toMatchObject([{ answered: 1 }]);

  const primary = { number_ids: [ann.line.primary_number_id] };
  expect((await staff.send('PUT', `${url}/ring_groups/${group.id}`, primary)).status).toBe(409);
  await staff.post(`/v2/phone_numbers/${main.id}/disconnect`);
  expect((await staff.get(`/v2/ring_groups/${group.id}`)).numbers).toEqual([]);
});

test('deleting a line keeps its extension, and deleting an extension or the customer leaves nothing dangling', async () => {
  const { id, url, main, make, ann, bob } = await business();
  const fallback = { fallback: 'voicemail', fallback_extension_id: bob.id };
  const group = await make('ring_groups', '600', {
    member_ids: [ann.id, bob.id],
    number_ids: [main.id],
    ...fallback,
  });
  await staff.delete(`${url}/phone_lines/${ann.line.id}`);
  expect((await staff.get(`${url}/extensions?extension=101`)).data).toMatchObject([{ phone_line_id: null }]);
  await staff.delete(`${url}/extensions/${bob.id}`);
  expect(await staff.get(`/v2/ring_groups/${group.id}`)).toMatchObject({
    member_names: ['Ann'],
    fallback: 'busy',
  });
  await staff.delete(url);
  expect((await staff.get(`/v2/extensions?customer_id=${id}`)).total).toBe(0);
});

describe('a bridge', () => {
  const pins = { pin1: '48151623', pin2: '42424299' };
  const join = (bridge_id: string, call_id: string, pin?: string) =>
    agent.send('POST', '/switch/v1/conference/join', { call_id, bridge_id, pin });

  test('is exported without its PINs', async () => {
    const { make } = await business();
    const { id } = await make('conference_bridges', '700', pins);
    const exported = String(await staff.get('/v2/conference_bridges?format=csv'));
    expect(exported).toContain(id);
    expect(exported).toContain('pin1,pin2');
    expect(exported).not.toContain('sealed:');
    for (const pin of Object.values(pins)) expect(exported).not.toContain(pin);
  });

  test('admits by PIN or as an own line, and counts a participant until the call ends', async () => {
    const { url, main, make, ann } = await business();
    const options = { bypass_pin_internally: true, enter_muted: true, number_ids: [main.id] };
    const { id } = await make('conference_bridges', '700', { ...pins, ...options });
    const [outside, inside] = [randomUUID(), randomUUID()];
    expect((await ask('trunk', main.number, outside)).steps).toEqual([
      { type: 'conference', reason: 'bridge', line_id: null, bridge_id: id, needs_pin: true },
    ]);
    expect((await ask(ann.username, '700', inside)).steps).toMatchObject([{ needs_pin: false }]);
    expect((await join(id, outside)).status).toBe(403);
    expect((await join(id, outside, pins.pin2)).body).toMatchObject({ is_host: true, muted: false });
    expect((await join(id, inside)).body).toMatchObject({ is_host: false, muted: true });

    const participants = async () => (await staff.get(`/v2/conference_bridges/${id}`)).participants;
    expect(await participants()).toBe(2);
    await report([{ ...now(), type: 'call.ended', call_id: outside }]);
    expect(await participants()).toBe(1);
    await report([{ ...now(), type: 'switch.started' }]);
    expect(await participants()).toBe(0);

    await staff.put(`${url}/conference_bridges/${id}`, { status: 'disabled' });
    expect((await join(id, randomUUID(), pins.pin1)).status).toBe(403);
  });

  test('has a name of up to 30 characters, and a description of up to 60', async () => {
    const { url, make } = await business();
    const { id } = await make('conference_bridges', '700', {});
    const statusOf = async (body: object) =>
      (await staff.send('PUT', `${url}/conference_bridges/${id}`, body)).status;
    expect(await statusOf({ display_name: 'n'.repeat(30), desc: 'd'.repeat(60) })).toBe(200);
    expect(await statusOf({ display_name: 'n'.repeat(31) })).toBe(422);
    expect(await statusOf({ desc: 'd'.repeat(61) })).toBe(422);
  });

  test('locks out only the caller who guesses', async () => {
    const { main, make } = await business();
    const { id } = await make('conference_bridges', '700', { ...pins, number_ids: [main.id] });
    const attempt = async (from: string, pin: string) => {
      const callId = randomUUID();
      await ask('trunk', main.number, callId, from);
      return (await join(id, callId, pin)).status;
    };
    for (let guess = 0; guess < 10; guess++) expect(await attempt('+13125550166', `${guess}`)).toBe(403);
    expect(await attempt('+13125550166', pins.pin1)).toBe(429);
    expect(await attempt('+13125550177', pins.pin1)).toBe(200);
  });

  test('keeps its recordings, and its PINs from read-only staff and the audit log', async () => {
    const { url, make } = await business();
    const { id } = await make('conference_bridges', '700', pins);
    await report([
      { ...now(), type: 'conference.recorded', bridge_id: id, media_id: await stagedUpload(partner) },
    ]);
    expect((await staff.get(`/v2/conference_bridges/${id}/recordings`)).data).toMatchObject([
      { duration: 1 },
    ]);

    const reader = await partner.signInAs({ role: 'read_only' });
    expect(await reader.get(`/v2/conference_bridges/${id}`)).toMatchObject({ pin1: null, pin2: null });
    const entries = await server.database.owner
      .selectFrom('audit_log')
      .select('after')
      .where('resource_id', '=', id)
      .execute();
    expect(entries).toContainEqual({
      after: expect.objectContaining({ pin1: '[hidden]', pin2: '[hidden]' }),
    });
    expect((await staff.send('PUT', `${url}/conference_bridges/${id}`, { pin2: pins.pin1 })).status).toBe(
      422,
    );
  });
});
