import { sql } from 'kysely';
import { biller } from '../../billing/testing/billing';
import { newBusinessUser, signInUser } from '../../business/testing/business';
import { recordedCall } from '../../calls/testing/calls';
import { passwordHash } from '../../identity/testing/people';
import { startTestServer, type TestPartner } from '../../testing/testServer';
import { furnished } from './testing/furnished';

const server = await startTestServer();

const age = ({ transact }: TestPartner, days: number) =>
  transact((tx) =>
    sql`update deletions set created_at = created_at - make_interval(hours => ${days * 24})`.execute(tx),
  );

describe('a deleted customer', () => {
  test('comes back with every row and file as it was', async () => {
    const { staff, base, customer, stored } = await furnished(server);
    const before = await stored();
    await staff.delete(base);
    expect((await staff.get('/v2/deletions')).data).toMatchObject([
      { id: customer.id, kind: 'customer', name: 'Lakeside Dental', deleted_by: 'Sam Staff' },
    ]);

    expect(await staff.post(`${base}/restore`, {})).toMatchObject({
      id: customer.id,
      status: 'enabled',
      notices: [],
    });
    expect(await stored()).toEqual(before);
    expect(await staff.send('POST', `${base}/restore`)).toMatchObject({
      status: 409,
      body: { detail: 'This customer is not deleted.' },
    });
  });

  test('has E-911 registered at the carrier again', async () => {
    const { staff, base, line } = await furnished(server);
    await staff.delete(base);
    await server.runJobs();
    await staff.post(`${base}/restore`);
    const status = async () => (await staff.get(`/v2/phone_numbers/${line.primary_number_id}`)).e911_status;
    expect(await status()).toBe('pending');
    await server.runJobs();
    expect(await status()).toBe('active');
  });

  test('takes nothing that someone else has now, and says what that is', async () => {
    const office = await furnished(server);
    const { staff, add, base, device, ownPhone, line, lineUrl, user, other } = office;
    await staff.put(`${base}/phone_lines/${other.id}`, {
      outbound_caller_id_mode: 'assigned_number',
      outbound_caller_id: line.number,
    });
    await staff.delete(base);
    const successor = await add.customer({ external_id: 'crm-7' });
    await staff.post(`/v2/devices/${device.id}/assign`, { customer_id: successor.id });
    await add.device({ macs: [ownPhone.mac] });
    await office.signInAs({ email: user.email, password_hash: passwordHash });
    await office.transact((tx) => tx.updateTable('phone_numbers').set({ aging_until: null }).execute());
    await add.line(successor.id, { primary_number_id: line.primary_number_id });

    const { notices, external_id } = await staff.post(`${base}/restore`);
    expect(notices.map((notice) => notice.split(' was not restored. ')[1]).sort()).toEqual(
      [
        `${line.number_display} belongs to another customer.`,
        'Another customer has this external ID.',
        'It belongs to another customer now.',
        'Its MAC address has been added again.',
        'Someone already signs in with this address.',
      ].sort(),
    );
    expect(external_id).toBeNull();
    expect((await staff.get(`/v2/devices/${device.id}`)).customer_id).toBe(successor.id);
    expect(await staff.put(lineUrl, {})).toMatchObject({ status: 'enabled', number: null });
    expect((await staff.get(`/v2/phone_lines/${other.id}`)).outbound_caller_id).toBeNull();
  });

  test('whose address someone else signs in with now comes back without portal access, and can be edited', async () => {
    const { staff, add, signInAs } = await server.addPartner();
    const { id, email } = await add.customer({ portal_access: true });
    await staff.delete(`/v2/customers/${id}`);
    await signInAs({ email, password_hash: passwordHash });
    await staff.post(`/v2/customers/${id}/restore`);
    expect(await staff.put(`/v2/customers/${id}`, { first_name: 'Dora' })).toMatchObject({
      portal_access: false,
    });
  });

  test('pays for the rest of the term again, and not for the time away', async () => {
    const partner = await server.addPartner();
    const { subscribe } = await biller(partner);
    const { customer_id } = await subscribe();
    const base = `/v2/customers/${customer_id}`;
    await partner.staff.delete(base);
    await partner.staff.post(`${base}/restore`);
    const { lines } = await partner.staff.get(`${base}/upcoming_invoice`);
    expect(lines.filter(({ kind }) => kind === 'proration').map(({ amount }) => amount)).toEqual([
      -2000, 2000,
    ]);
  });

  test('is erased after 30 days, but for calls and invoices', async () => {
    const office = await furnished(server);
    const { staff, base, customer, line, user, stored, transact } = office;
    const callId = await recordedCall(office, line);
    await staff.delete(base);
    await age(office, 29);
    await server.runSchedules();
    expect((await staff.get('/v2/deletions')).total).toBe(1);

    await age(office, 1);
    expect((await staff.send('POST', `${base}/restore`)).status).toBe(409);
    await server.runSchedules();
    const log = await transact((tx) => tx.selectFrom('audit_log').selectAll().execute());
    const left = JSON.stringify([await stored(), log]);
    for (const personal of [
      customer.email,
      user.email,
      'Congress Ave',
      'Pays late',
      '2125550177',
      'Max Planck',
      'Núñez',
      'crm-7',
    ])
      expect({ personal, isLeft: left.includes(personal) }).toEqual({ personal, isLeft: false });
    expect(await transact((tx) => tx.selectFrom('files').select('id').execute())).toHaveLength(1);
    expect(await staff.get(`/v2/cdr/${callId}`)).toMatchObject({ customer_id: customer.id });
  });

  test('keeps an address for reminders while an invoice is unpaid', async () => {
    const partner = await server.addPartner();
    const { invoice } = await biller(partner);
    const { id, email } = await partner.add.customer();
    const unpaid = await invoice(1000, id);
    await partner.staff.delete(`/v2/customers/${id}`);
    await age(partner, 30);
    const storedEmail = async () => {
      await server.runSchedules();
      return (await partner.transact((tx) => tx.selectFrom('customers').select('email').executeTakeFirst()))
        .email;
    };
    expect(await storedEmail()).toBe(email);
    await partner.staff.post(`/v2/invoices/${unpaid.id}/write_off`, {});
    expect(await storedEmail()).toBe('');
  });
});

describe('a deleted line', () => {
  test.each(['line', 'other'])('comes back as it was, and so does what led to it: %s', async (which) => {
    const office = await furnished(server);
    const { staff, base, stored } = office;
    const before = await stored();
    await staff.delete(`${base}/phone_lines/${office[which].id}`);
    expect(await staff.post(`/v2/phone_lines/${office[which].id}/restore`)).toMatchObject({ notices: [] });
    const undated = (rows) =>
      rows.map(({ name, row }) => ({
        name,
        ...row,
        created_at: /call_forwarding|follow_me/.test(name) || row.created_at,
      }));
    expect(undated(await stored())).toEqual(undated(before));
  });

  test('leaves a number and a port that have another use, and a forwarding whose target is gone', async () => {
    const { staff, add, base, customer, line, lineUrl, device, ring_group_id } = await furnished(server);
    await staff.delete(lineUrl);
    const successor = await add.line(customer.id, {
      primary_number_id: line.primary_number_id,
      ports: [device.ports[0].id],
    });
    await staff.delete(`${base}/ring_groups/${ring_group_id}`);

    const { notices, number } = await staff.post(`/v2/phone_lines/${line.id}/restore`);
    expect(notices).toHaveLength(3);
    expect(number).toBeNull();
    expect(await staff.get(`/v2/phone_lines/${successor.id}?embed=ports`)).toMatchObject({
      number: line.number,
      ports: [{}],
    });
  });

  test('has its exits again in settings that were edited meanwhile, but none that now leads elsewhere', async () => {
    const { staff, add, base, customer, line, lineUrl, other, menu_id } = await furnished(server);
    const third = await add.line(customer.id);
    const to = ({ id }) => ({ type: 'line', id });
    const menu = `${base}/menus/${menu_id}`;
    await staff.put(menu, { keys: { 1: to(other), 2: to(other) }, no_choice: to(other) });
    await staff.put(`${lineUrl}/follow_me`, {
      destinations: [other, third].map((each) => ({ destination: to(each) })),
    });

    for (const { id } of [other, third]) await staff.delete(`${base}/phone_lines/${id}`);
    await staff.put(menu, { name: 'Evenings', keys: { 2: to(line) } });
    for (const { id } of [third, other]) await staff.post(`/v2/phone_lines/${id}/restore`);

    expect(await staff.put(menu, {})).toMatchObject({
      name: 'Evenings',
      keys: { 1: to(other), 2: to(line) },
      no_choice: to(other),
    });
    expect((await staff.put(`${lineUrl}/follow_me`, {})).destinations).toMatchObject([
      { order: 1, destination: to(other) },
      { order: 2, destination: to(third) },
    ]);
  });

  test("gives its next user nothing of a user's who left meanwhile", async () => {
    const office = await furnished(server);
    const { staff, base, line, lineUrl, user } = office;
    const login = await staff.get(`${lineUrl}/sip_credentials`);
    await staff.delete(lineUrl);
    await staff.delete(`${base}/users/${user.id}`);
    await staff.post(`/v2/phone_lines/${line.id}/restore`);

    const next = await signInUser(
      server,
      office,
      await staff.post(`${base}/users`, newBusinessUser(line.id)),
    );
    expect((await next.get('/v2/voicemail/messages')).total).toBe(0);
    expect((await next.put(`${lineUrl}/call_forwarding`, {})).busy_enabled).toBe(false);
    expect((await staff.get(`${lineUrl}/sip_credentials`)).password).not.toBe(login.password);
  });

  test('waits for its customer, and loses its greeting only when it is erased', async () => {
    const office = await furnished(server);
    const { staff, base, line, lineUrl, transact } = office;
    const countFiles = async () =>
      (await transact((tx) => tx.selectFrom('files').select('id').execute())).length;
    const files = await countFiles();
    await staff.delete(lineUrl);
    await staff.delete(base);
    expect((await staff.send('POST', `/v2/phone_lines/${line.id}/restore`)).body.detail).toBe(
      'Its customer is deleted. Restore them first.',
    );
    await staff.post(`${base}/restore`);
    expect(await countFiles()).toBe(files);

    await age(office, 30);
    await server.runSchedules();
    expect(await countFiles()).toBe(files - 1);
    expect((await staff.send('POST', `/v2/phone_lines/${line.id}/restore`)).status).toBe(409);
  });
});
