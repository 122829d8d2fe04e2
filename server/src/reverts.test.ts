import fc from 'fast-check';
import { shop } from './catalogue/testing/catalogue';
import { hangUp, newMenu, newSchedule } from './office/testing/office';
import type { Client, Method } from './testing/client';
import { street } from './testing/fixtures';
import { startTestServer } from './testing/testServer';
import { furnished } from './workflows/deletions/testing/furnished';

const server = await startTestServer();

async function change(client: Client, method: Method, url: string, body?: object) {
  const { status, headers, body: answer } = await client.send(method, url, body);
  if (status >= 300) throw new Error(`${method} ${url} answered ${status}: ${answer.detail}`);
  return {
    answer,
    revert: (by = client) => by.send('POST', `/v2/audit_log/${headers['patchbay-change']}/revert`, {}),
  };
}

test('any run of changes, reverted from the last, leaves every record as it was', async () => {
  const office = await furnished(server);
  const { staff, base, lineUrl, line, other, device, spare, user, address, stored } = office;
  const { menu_id, schedule_id, ring_group_id, extension_id, bridge_id, mailbox_id } = office;
  const plan = await shop(office).plan();
  const second = await office.add.address(office.customer.id, { street_num: '9' });
  const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });
  const [flag, name, among] = [fc.boolean(), fc.constantFrom('Desk', 'Núñez', "O'Hare"), fc.constantFrom];
  const exit = among(
    hangUp,
    { type: 'voicemail', id: line.id },
    { type: 'line', id: other.id },
    { type: 'number', number: '+12125550111' },
    { type: 'queue', id: ring_group_id },
  );
  const put = (url: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
    some(fields).map((body) => ['PUT', url, body]);
  const request = fc.oneof(
    put(base, {
      first_name: name,
      type: among('personal', 'business'),
      timezone: among('UTC', 'Asia/Tokyo'),
      status: among('enabled', 'suspended'),
      external_id: among(null, 'x'),
    }),
    put(`${base}/international_calling`, { countries: among(null, ['GB']), daily_minutes: fc.nat(500) }),
    put(`${base}/emergency_contacts`, {}).map(([method, url]) => [
      method,
      url,
      { emails: ['desk@mail.example'] },
    ]),
    put(`${base}/addresses/${address.id}`, { street_num: among('1', '2') }),
    put(`${base}/addresses/${second.id}`, { default: among(true) }),
    put(lineUrl, {
      name,
      do_not_disturb: flag,
      mode: among('voice', 'voice_fax'),
      features: some({ sms: flag }),
      cnam: among('Desk', null),
      e911address_id: among(second.id, null),
    }),
    fc.constant([
      'PUT',
      lineUrl,
      { outbound_caller_id_mode: 'assigned_number', outbound_caller_id: other.number },
    ]),
    put(`${lineUrl}/call_forwarding`, {
      always: among('2125550123', '100', null),
      busy_enabled: among(false),
    }),
    put(`${lineUrl}/follow_me`, {
      enabled: flag,
      no_answer_destination: among('busy', 'voicemail'),
      destinations: among([], [{ phone_number: '2125550124' }, { phone_number: '100' }]),
    }),
    put(`${lineUrl}/speed_dial`, {}).map(([method, url]) => [
      method,
      url,
      { rules: [{ code: '2', number: '2125550125' }] },
    ]),
    put(`/v2/phone_lines/${line.id}/voicemail`, {
      say_time: flag,
      pickup_timeout: among(10, 20),
      emails: among([], ['a@mail.example']),
    }),
    put(`/v2/phone_numbers/${spare.id}`, {
      friendly_name: name,
      status: among('enabled', 'disabled'),
      destination: fc.option(exit),
    }),
    put(`/v2/devices/${device.id}`, {
      comment: name,
      auto_provision: flag,
      status: among('enabled', 'disabled'),
    }),
    put(`/v2/devices/${device.id}/ports/${device.ports[0].id}`, {
      sip_transport: among('UDP', 'TCP'),
      status: among('enabled', 'disabled'),
    }),
    put(`${base}/extensions/${extension_id}`, {
      display_name: name,
      omit: flag,
      extension: among('100', '101'),
    }),
    put(`${base}/ring_groups/${ring_group_id}`, {
      timeout: among(10, 30),
      member_ids: among([], [extension_id]),
      number_ids: among([], [spare.id]),
      fallback_destination: among(hangUp, { type: 'menu', id: menu_id }),
    }),
    put(`${base}/conference_bridges/${bridge_id}`, { announce: flag, display_name: name }),
    put(`${base}/schedules/${schedule_id}`, {
      name,
      closed_now: flag,
      open: exit,
      holiday: fc.option(exit),
      holidays: among([], [{ date: '2030-12-24' }]),
    }),
    put(`${base}/menus/${menu_id}`, { name, keys: some({ 1: exit, 9: exit }), no_choice: exit }),
    put(`${base}/shared_mailboxes/${mailbox_id}`, {
      name,
      member_ids: among([], [extension_id]),
      emails: among([], ['a@mail.example']),
    }),
    put(`${base}/users/${user.id}`, { last_name: name, omit: flag }),
    put(`/v2/plans/${plan.id}`, { price: fc.nat(5000), status: among('active', 'archived') }),
    fc.constantFrom(
      ['POST', `${base}/notes`, { body: 'Called.' }],
      ['POST', `${base}/addresses`, { ...street, default: true }],
      ['POST', `${base}/schedules`, newSchedule],
      ['POST', `${base}/menus`, newMenu],
      ['POST', `${base}/ring_groups`, { extension: '610', display_name: 'Sales' }],
      [
        'POST',
        `${base}/user_groups`,
        { name: 'Nurses', member_ids: [user.id], default_features: { speed_dial: false } },
      ],
      ['POST', `${lineUrl}/call_blocking`, { phone_number: '2125550199' }],
      ['DELETE', `${base}/schedules/${schedule_id}`],
      ['DELETE', `${base}/ring_groups/${ring_group_id}`],
      ['DELETE', `${base}/extensions/${extension_id}`],
      ['DELETE', `${base}/phone_lines/${other.id}`],
    ),
  );
  const records = async () =>
    (await stored()).map(({ name, row }) => JSON.stringify([name, { ...row, created_at: null }])).sort();
  const before = await records();
  let reverted = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 4, maxLength: 8 }), async (requests) => {
      const changes = [];
      for (const [method, url, body] of requests) {
        const { status, headers } = await staff.send(method, url, body);
        const id = headers['patchbay-change'];
        if (status < 300 && (await staff.get(`/v2/audit_log?change_id=${id}`)).total > 0)
          changes.unshift({ id, url, body });
      }
      for (const { id, ...made } of changes) {
        expect({ ...made, answer: (await staff.send('POST', `/v2/audit_log/${id}/revert`)).body }).toEqual({
          ...made,
          answer: { notices: [] },
        });
        reverted++;
      }
      expect(await records()).toEqual(before);
    }),
    {
      numRuns: 25 * Number(process.env.TEST_EFFORT ?? 1),
      seed: Number(process.env.TEST_SEED ?? 23),
      endOnFailure: true,
    },
  );
  expect(reverted).toBeGreaterThan(75);
}, 1_200_000);

test('one request is one change, which any of its entries reverts, once', async () => {
  const { staff, add } = await server.addPartner();
  const customer = await add.customer();
  await add.line(customer.id);
  await staff.put(`/v2/customers/${customer.id}`, { first_name: 'Augusta', timezone: 'UTC' });
  const entries = async () =>
    (
      await staff.get(
        '/v2/audit_log?action=update&resource=in:customers,users,voicemail_boxes&sort=created_at&limit=3',
      )
    ).data;
  const made = await entries();
  expect(made).toMatchObject(
    Array(3).fill({ change_id: made[0].change_id, revertible: true, reverted: false }),
  );

  const answers = await Promise.all(
    [made[2], made[1]].map(({ id }) => staff.send('POST', `/v2/audit_log/${id}/revert`, {})),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await staff.get(`/v2/customers/${customer.id}`)).toMatchObject({
    first_name: 'Ada',
    timezone: customer.timezone,
  });
  expect(await entries()).toMatchObject(Array(3).fill({ revertible: false, reverted: true }));
});

test('a field that has been changed since stands in the way, and another does not', async () => {
  const { staff, add } = await server.addPartner();
  const url = `/v2/customers/${(await add.customer({ portal_access: false })).id}`;
  const [first, last] = [
    await change(staff, 'PUT', url, { first_name: 'Augusta' }),
    await change(staff, 'PUT', url, { last_name: 'King' }),
  ];
  await staff.put(url, { last_name: 'Byron' });

  expect(await last.revert()).toMatchObject({
    status: 409,
    body: { detail: 'Last name has been changed since.' },
  });
  expect((await first.revert()).status).toBe(200);
  expect(await staff.get(url)).toMatchObject({ first_name: 'Ada', last_name: 'Byron' });
});

test("the domain's rules hold, and a refusal leaves nothing half reverted", async () => {
  const { staff, base, lineUrl, stored } = await furnished(server);
  await staff.put(lineUrl, { international_calling: true });
  await staff.put(`${lineUrl}/call_forwarding`, { always: '+442079460000' });
  const local = await change(staff, 'PUT', `${lineUrl}/call_forwarding`, {
    always: '2125550123',
    busy_enabled: false,
  });
  await staff.put(lineUrl, { international_calling: false });
  const menu = await change(staff, 'POST', `${base}/menus`, newMenu);
  await staff.post(`${base}/schedules`, { ...newSchedule, open: { type: 'menu', id: menu.answer.id } });

  const before = await stored();
  expect(await local.revert()).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('international calling is off') },
  });
  expect(await menu.revert()).toMatchObject({
    status: 409,
    body: { detail: 'What it added has been put to use since.' },
  });
  expect(await stored()).toEqual(before);
});

test("it needs the original's permission, and takes back an end user's change too", async () => {
  const partner = await server.addPartner();
  const [support, billing] = [
    await partner.signInAs({ role: 'support' }),
    await partner.signInAs({ role: 'billing' }),
  ];
  const added = await change(support, 'POST', '/v2/customers', {
    first_name: 'A',
    last_name: 'B',
    email: 'ab@mail.example',
  });
  const [addition] = (await support.get(`/v2/audit_log?resource_id=${added.answer.id}`)).data;
  const statusFor = async (client) =>
    (await client.send('POST', `/v2/audit_log/${addition.id}/revert`, {})).status;
  expect([await statusFor(support), await statusFor(partner.staff)]).toEqual([403, 200]);

  const { id } = await partner.add.customer();
  const line = await partner.add.line(id);
  await (
    await partner.signInAs({ customer_id: id })
  ).put(`/v2/customers/${id}/phone_lines/${line.id}`, { do_not_disturb: true });
  const [entry] = (await billing.get(`/v2/audit_log?resource_id=${line.id}&action=update`)).data;
  expect(entry.revertible).toBe(false);
  expect((await billing.send('POST', `/v2/audit_log/${entry.id}/revert`)).status).toBe(403);
  await support.post(`/v2/audit_log/${entry.id}/revert`);

  const deletion = await change(partner.staff, 'DELETE', `/v2/customers/${id}`);
  expect((await deletion.revert(support)).status).toBe(403);
  expect((await deletion.revert()).status).toBe(200);
  expect(await support.get(`/v2/phone_lines/${line.id}`)).toMatchObject({
    do_not_disturb: false,
    number: line.number,
  });
});

test('credentials, roles and carrier orders are never reverted', async () => {
  const { staff, add, base, line, lineUrl, user } = await furnished(server);
  const member = await staff.post('/v2/partner/users', {
    email: 'kim@acme.example',
    first_name: 'K',
    last_name: 'L',
    role: 'support',
  });
  for (const act of [
    () => staff.put(`/v2/phone_lines/${line.id}/voicemail`, { pin: '4821' }),
    () => staff.post(`${lineUrl}/sip_credentials/reissue`),
    () => staff.put(`/v2/partner/users/${member.id}`, { role: 'billing' }),
    () => staff.put(`${base}/users/${user.id}`, { is_office_admin: true }),
    () => add.number(),
  ]) {
    await act();
    const [{ id }] = (await staff.get('/v2/audit_log?limit=1')).data;
    expect({
      act: String(act),
      status: (await staff.send('POST', `/v2/audit_log/${id}/revert`)).status,
    }).toEqual({ act: String(act), status: 409 });
  }
});

test('a change of plan is taken back at the price that was sold', async () => {
  const partner = await server.addPartner();
  const { plan, subscribe } = shop(partner);
  const sold = await subscribe();
  const url = `/v2/subscriptions/${sold.id}`;
  await partner.staff.put(`/v2/plans/${sold.plan_id}`, { price: 9900 });
  for (const request of [
    ['PUT', url, { plan_id: (await plan({ price: 100 })).id }],
    ['POST', `${url}/cancel`, {}],
  ]) {
    expect((await (await change(partner.staff, ...request)).revert()).status).toBe(200);
    expect(await partner.staff.get(url)).toEqual({ ...sold, updated_at: expect.any(String) });
  }
});
