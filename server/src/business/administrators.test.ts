import { officeRights } from '@patchbay/shared-api/rules';
import { leaveVoicemail } from '../messages/testing/messages';
import { newMenu } from '../office/testing/office';
import { startTestServer } from '../testing/testServer';
import { newBusinessUser, signInUser } from './testing/business';

const server = await startTestServer();

async function office(
  office_rights: readonly string[] = officeRights.filter((right) => right !== 'office.outside_numbers'),
) {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const { id: customer_id } = await add.customer({
    type: 'business',
    business_name: 'Lakeside',
    office_rights,
  });
  const base = `/v2/customers/${customer_id}`;
  const device = await add.device();
  const [own, colleagues] = [
    await add.line(customer_id),
    await add.line(customer_id, { ports: [device.ports[0].id] }),
  ];
  const manager = await staff.post(`${base}/users`, { ...newBusinessUser(own.id), is_office_admin: true });
  const colleague = await staff.post(`${base}/users`, newBusinessUser(colleagues.id));
  const admin = await signInUser(server, partner, manager);
  return { ...partner, customer_id, base, device, own, colleagues, manager, colleague, admin };
}

test("they keep their own seat, and see their colleagues' lines only to manage them", async () => {
  const scene = await office();
  const { admin, base, own, colleagues } = scene;
  await leaveVoicemail(scene, colleagues.id);

  expect((await admin.get('/v2/phone_lines')).data.map(({ id }) => id)).toEqual([own.id]);
  const { data } = await admin.get('/v2/phone_lines?office=true&embed=voicemail');
  expect(data.map(({ voicemail }) => voicemail.pin)).toEqual([null, null]);
  expect((await admin.get('/v2/voicemail/messages')).total).toBe(0);
  expect(
    (
      await admin.send('PUT', `${base}/phone_lines/${colleagues.id}/call_forwarding`, {
        always: '2125550100',
      })
    ).status,
  ).toBe(404);
  expect(
    (await (await signInUser(server, scene, scene.colleague)).send('GET', '/v2/phone_lines?office=true'))
      .status,
  ).toBe(403);
});

test("managing users is no way to a colleague's messages, to features or to rights", async () => {
  const scene = await office();
  const { admin, base, colleague, colleagues, manager } = scene;
  await leaveVoicemail(scene, colleagues.id);
  for (const [method, path, body] of [
    ['PUT', `users/${colleague.id}`, { email: 'mine@mail.example' }],
    ['PUT', `users/${colleague.id}`, { is_office_admin: true }],
    ['PUT', `users/${manager.id}`, { hand_over: true }],
    ['POST', 'user_groups', { name: 'All', default_features: { call_recording: true } }],
  ])
    expect({ body, status: (await admin.send(method, `${base}/${path}`, body)).status }).toEqual({
      body,
      status: 403,
    });

  await admin.delete(`${base}/users/${colleague.id}`);
  await admin.put(`${base}/users/${manager.id}`, { phone_line_id: colleagues.id });
  expect((await admin.get('/v2/voicemail/messages')).total).toBe(0);
});

test('a user whom they remove loses the SIP login that staff showed them', async () => {
  const { admin, staff, base, colleague, device } = await office();
  const reveal = () => staff.post(`/v2/devices/${device.id}/ports/${device.ports[0].id}/credentials/reveal`);
  const known = await reveal();
  await admin.delete(`${base}/users/${colleague.id}`);
  expect(await reveal()).not.toEqual(known);
});

test("they send calls to an outside number only if that is allowed, and one that staff set up stands in nobody's way", async () => {
  const { admin, staff, base } = await office();
  const outside = { ...newMenu, no_choice: { type: 'number', number: '+12125550100' } };
  expect(await admin.send('POST', `${base}/menus`, outside)).toMatchObject({
    status: 422,
    body: { errors: { no_choice: expect.stringContaining('billed') } },
  });
  const { id, no_choice } = await staff.post(`${base}/menus`, outside);
  await admin.put(`${base}/menus/${id}`, { name: 'Night', no_choice });

  await staff.put(base, { office_rights: officeRights });
  await admin.post(`${base}/menus`, outside);
});

test('the account holder has the same rights, and none unless the reseller gives them', async () => {
  const { staff, base, customer_id, signInAs } = await office([]);
  const holder = await signInAs({ customer_id });
  expect((await holder.send('GET', `${base}/schedules`)).status).toBe(403);
  await staff.put(base, { office_rights: ['office.hours'] });
  expect((await holder.get('/v2/me')).permissions).toEqual(
    expect.arrayContaining(['office.view', 'office.hours']),
  );
  expect((await holder.send('POST', `${base}/menus`, newMenu)).status).toBe(403);
});

test('a group that they put someone in turns features off, and none on', async () => {
  const { staff, admin, base, colleague, colleagues } = await office();
  await staff.put(`${base}/phone_lines/${colleagues.id}`, { features: { call_recording: false } });
  const default_features = { call_recording: true, follow_me: false };
  const group = await staff.post(`${base}/user_groups`, { name: 'Sales', default_features });
  await admin.put(`${base}/users/${colleague.id}`, { user_group_id: group.id });
  expect((await staff.get(`/v2/phone_lines/${colleagues.id}`)).features).toMatchObject({
    call_recording: false,
    follow_me: false,
  });
});

test('a shared mailbox is no seat', async () => {
  const { staff, admin, base, manager } = await office();
  const { id } = await staff.post(`${base}/shared_mailboxes`, { name: 'Front desk', extension: '890' });
  const moved = await admin.send('PUT', `${base}/users/${manager.id}`, { phone_line_id: id });
  const added = await admin.send('POST', `${base}/users`, newBusinessUser(id));
  for (const { body } of [moved, added])
    expect(body.errors).toEqual({ phone_line_id: "A shared mailbox cannot be a user's line." });
});

test("their own audit trail does not show what a removed colleague's settings were", async () => {
  const { staff, admin, base, manager, colleague, colleagues } = await office();
  await staff.put(`${base}/phone_lines/${colleagues.id}/call_forwarding`, {
    busy_enabled: true,
    busy: '5125550177',
  });
  await staff.put(`/v2/phone_lines/${colleagues.id}/voicemail`, { emails: ['private@mail.example'] });
  const trailOf = async (client) => JSON.stringify(await client.get('/v2/audit_log?limit=100'));

  await admin.delete(`${base}/users/${colleague.id}`);
  expect(await trailOf(admin)).not.toMatch(/5125550177|private@/);
  await admin.put(`${base}/users/${manager.id}`, { phone_line_id: colleagues.id });
  await admin.put(`${base}/phone_lines/${colleagues.id}/call_forwarding`, { always: '5125550199' });
  expect(await trailOf(admin)).not.toMatch(/5125550177|private@/);
  expect(await trailOf(admin)).toContain('5125550199');
});
