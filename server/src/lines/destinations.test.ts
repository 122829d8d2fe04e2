import { newBusinessUser, signInUser } from '../business/testing/business';
import { callFromOutside, env, reseller } from '../numbers/proof/testing/resellers';
import { switchToken } from '../switch/testing/phones';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer({ env });

/** Ann is 101 and Bob 102, who alone is in the group 600. */
async function office() {
  const own = await reseller(server, await server.addPartner());
  const base = `/v2/customers/${own.customer.id}`;
  const seat = async (extension: string, display_name: string) => {
    const line = await own.line();
    return {
      ...line,
      entry: await own.staff.post(`${base}/extensions`, { extension, display_name, phone_line_id: line.id }),
    };
  };
  const [ann, bob] = [await seat('101', 'Ann'), await seat('102', 'Bob')];
  const group = await own.staff.post(`${base}/ring_groups`, {
    extension: '600',
    display_name: 'Sales',
    member_ids: [bob.entry.id],
  });
  const settings = () => own.staff.get(`/v2/phone_lines/${ann.id}?embed=call_forwarding,follow_me`);
  return { ...own, base, ann, bob, group, settings };
}

test('forwarding names an extension by its digits or in full, and follows it to another line', async () => {
  const { staff, base, ann, bob, group, line } = await office();
  expect(await ann.set({ always_enabled: true, always: '102' }, '/call_forwarding')).toMatchObject({
    always: '102',
    always_destination: { type: 'line', id: bob.id },
  });
  const next = await line();
  await staff.put(`${base}/extensions/${bob.entry.id}`, { phone_line_id: next.id, extension: '103' });
  expect(await callFromOutside(server, ann.number)).toMatchObject({
    targets: [{ line: next.username }],
    forwards: [{ to: '103' }],
  });

  await ann.set({ always_destination: { type: 'ring_group', id: group.id } }, '/call_forwarding');
  expect(await callFromOutside(server, ann.number)).toMatchObject({ reason: 'ring_group' });
  const [{ description }] = (await staff.get('/v2/audit_log?limit=1&language=en')).data;
  expect(description.changes).toMatchObject([{ before: 'Bob · 103', after: 'Sales · 600' }]);
});

test('what was read can be sent back with either form changed, or neither', async () => {
  const { ann, bob } = await office();
  const resend = async (read: object, changes: object) => {
    const { id: _id, created_at: _made, updated_at: _changed, ...rules } = read as Record<string, unknown>;
    return ann.set({ ...rules, ...changes }, '/call_forwarding');
  };
  const mailbox = await ann.set(
    { busy_enabled: true, busy_destination: { type: 'voicemail', id: bob.id } },
    '/call_forwarding',
  );
  expect(await resend(mailbox, {})).toMatchObject({ busy: null, busy_destination: { type: 'voicemail' } });
  const outside = await resend(mailbox, { busy: '2125550100' });
  expect(outside.busy_destination).toEqual({ type: 'number', number: '+12125550100' });
  expect(await resend(outside, { busy_destination: { type: 'line', id: bob.id } })).toMatchObject({
    busy: '102',
  });
});

test("an unknown extension, the line itself and another customer's line are refused", async () => {
  const { staff, add, ann } = await office();
  const stranger = await add.line((await add.customer()).id);
  for (const [part, body, field, message] of [
    ['call_forwarding', { always: '109' }, 'always', 'no extension 109'],
    ['call_forwarding', { always: '101' }, 'always', 'loop'],
    [
      'call_forwarding',
      { busy_destination: { type: 'line', id: stranger.id } },
      'busy_destination',
      'nothing of this type',
    ],
    [
      'follow_me',
      { destinations: [{ phone_number: '600' }] },
      'destinations.0.phone_number',
      'only phone numbers',
    ],
  ] as const)
    expect((await staff.send('PUT', `${ann.url}/${part}`, body)).body.errors).toEqual({
      [field]: expect.stringContaining(message),
    });
});

test('deleting an extension is warned of, and switches off what leads to it', async () => {
  const { staff, base, ann, bob, group, settings } = await office();
  await ann.set({ always_enabled: true, always: '102', busy_enabled: true, busy: '600' }, '/call_forwarding');
  const destinations = [{ phone_number: '102' }, { phone_number: '2125550100' }];
  await ann.set(
    { destinations, no_answer_destination: 'external', no_answer_destination_extra: '102' },
    '/follow_me',
  );
  await staff.put(`${base}/ring_groups/${group.id}`, {
    fallback_destination: { type: 'voicemail', id: bob.id },
  });
  expect(JSON.stringify(await staff.get(`/v2/extensions/impact/delete?ids=${bob.entry.id}`))).toMatch(
    /forwarding_broken.*Ann/,
  );

  await staff.delete(`${base}/extensions/${bob.entry.id}`);
  expect(await settings()).toMatchObject({
    call_forwarding: { always_enabled: false, always: null, busy_enabled: true, busy: '600' },
    follow_me: {
      no_answer_destination: 'voicemail',
      destinations: [{ phone_number: '+12125550100', order: 1 }],
    },
  });
  expect(await staff.get(`/v2/ring_groups/${group.id}`)).toMatchObject({
    fallback: 'busy',
    fallback_extension_id: null,
  });
});

test('lines that name each other without extensions can be deleted, and so can their customer', async () => {
  const { staff, base, ann, line, settings } = await office();
  const bare = await line();
  await ann.set(
    { always_enabled: true, always_destination: { type: 'line', id: bare.id } },
    '/call_forwarding',
  );
  await bare.set(
    { busy_destination: { type: 'voicemail', id: bare.id }, offline: '101' },
    '/call_forwarding',
  );
  expect((await settings()).call_forwarding.always).toBe(bare.number);
  await staff.delete(bare.url);
  expect((await settings()).call_forwarding).toMatchObject({
    always_enabled: false,
    always_destination: null,
  });
  await ann.set({ always: '600' }, '/call_forwarding');
  await staff.delete(base);
});

test("a group falls back on another group, or on a number at the customer's expense", async () => {
  const { staff, base, group, customer } = await office();
  const night = await staff.post(`${base}/ring_groups`, {
    extension: '601',
    display_name: 'Night',
    fallback_destination: { type: 'number', number: '212 555 0100' },
  });
  const path = `${base}/ring_groups/${group.id}`;
  await staff.put(path, { fallback: 'extension', fallback_extension_id: night.id });
  expect((await staff.get(`/v2/extensions/${group.id}/call_plan`)).steps).toMatchObject([
    { reason: 'ring_group' },
    { targets: [{ number: '+12125550100' }], carrier: { customer_id: customer.id, line_id: null } },
  ]);
  expect((await staff.send('PUT', path, { fallback_extension_id: group.id })).status).toBe(422);
});

test('a business user forwards to a colleague, of whose line the explanation tells nothing', async () => {
  const own = await office();
  const desk = await own.line();
  const member = await signInUser(
    server,
    own,
    await own.staff.post(`${own.base}/users`, newBusinessUser(desk.id)),
  );
  await member.put(`${desk.url}/call_forwarding`, { always_enabled: true, always: '102' });
  expect((await member.get(`/v2/phone_lines/${desk.id}/call_plan`)).steps).toMatchObject([
    { reason: 'forward', targets: [{ number: '102' }] },
  ]);
});

test("a phone's change that waited on the switch gives way to a later one in the portal, and to no other", async () => {
  const { ann, bob, settings } = await office();
  const report = (id: string, at: Date, destination: object | null) =>
    server
      .client(switchToken)
      .post('/switch/v1/events', [
        { id: ann.id + id, type: 'forwarding.changed', at: at.toISOString(), line_id: ann.id, destination },
      ]);
  const earlier = new Date(Date.now() - 60_000);
  await report('on', earlier, { type: 'line', id: bob.id, extension: '102' });
  await report('off', earlier, null);
  expect((await settings()).call_forwarding).toMatchObject({ always_enabled: false, always: '102' });

  await ann.set({ always_enabled: true, always: '2125550100' }, '/call_forwarding');
  expect((await report('late', earlier, null)).unusable).toHaveLength(1);
  expect((await settings()).call_forwarding).toMatchObject({ always_enabled: true });
});
