import { poBox, street } from '../../testing/fixtures';
import { startTelnyxServer } from '../carrier/telnyx/testing/telnyxServer';

const server = await startTelnyxServer();

const lamar = { ...street, street_num: '900', street_name: 'Lamar Blvd' };

/** A business with two lines, both registered at its default address. */
async function business() {
  const partner = await server.connectedPartner();
  const { staff, add, account, ownedNumber, read, signInAs } = partner;
  const customer = await add.customer({ type: 'business', business_name: 'Ada Dental' });
  const office = await add.address(customer.id);
  const [own, other] = [await ownedNumber(), await ownedNumber()];
  const line = await add.line(customer.id, { primary_number_id: own.id, e911address_id: office.id });
  await add.line(customer.id, { primary_number_id: other.id, e911address_id: office.id });
  await server.runJobs();
  for (const { record } of [own, other]) account.decideEmergency(record.phone_number, 'active');
  await server.runJobs();

  const user = await signInAs({ customer_id: customer.id });
  const path = `/v2/phone_numbers/${own.id}/emergency_address`;
  async function settle(status: 'active' | 'provisioning-failed') {
    await server.runJobs();
    account.decideEmergency(own.record.phone_number, status);
    await server.runJobs();
    return read(own.id);
  }
  return {
    ...partner,
    ...{ customer, office, own, other, line, user, path, settle },
    offered: (client = user) => client.get(`/v2/customers/${customer.id}/emergency_updates`),
    addresses: async () => (await staff.get(`/v2/customers/${customer.id}/addresses?sort=created_at`)).data,
    streetAtTelnyx: ({ record } = own) =>
      account.addresses.find(({ id }) => id === record.emergency_address_id)?.street_address,
  };
}

test("a customer's change reaches Telnyx, and leaves their other number and their default address alone", async () => {
  const { user, path, other, office, settle, streetAtTelnyx, addresses } = await business();
  expect((await user.post(path, lamar)).e911_status).toBe('pending');
  expect((await settle('active')).e911_status).toBe('active');
  expect([streetAtTelnyx(), streetAtTelnyx(other)]).toEqual(['900 Lamar Blvd', '500 Congress Ave']);
  expect(await addresses()).toMatchObject([
    { ...street, id: office.id, default: true, e911_numbers: 1 },
    { ...lamar, default: false, e911_numbers: 1 },
  ]);
});

test('staff who have named no recipients are told once, and the change is audited as the customer’s', async () => {
  const { staff, user, path, own, mail } = await business();
  await user.post(path, lamar);
  await user.post(path, lamar);
  expect(await mail()).toMatchObject([
    {
      text: expect.stringMatching(
        /Ada Dental has changed.*\nNew: 900 Lamar Blvd.*\nBefore: 500 Congress Ave/,
      ),
    },
  ]);
  const { identity } = await user.get('/v2/me');
  const { data } = await staff.get(`/v2/audit_log?user_id=${identity}&resource_id=${own.id}`);
  expect(JSON.stringify(data)).toContain('Lamar Blvd');
});

test('moving back makes no second record of an address', async () => {
  const { user, path, office, addresses } = await business();
  await user.post(path, lamar);
  expect((await user.post(path, street)).e911address_id).toBe(office.id);
  expect(await addresses()).toHaveLength(2);
});

test('an address that Telnyx refuses says why, comes with its suggestion, and changes nothing', async () => {
  const { user, path, own, office, read, addresses, mail } = await business();
  const misspelt = { ...street, street_num: '700', street_name: 'Congres Ave' };
  const { reason, suggestion } = await user.post(`${path}/check`, misspelt);
  expect(reason).toContain('The street is unknown.');
  expect(suggestion).toMatchObject({ ...misspelt, street_name: 'Congress Ave' });
  expect(await user.send('POST', path, misspelt)).toMatchObject({ status: 422, body: { detail: reason } });

  expect(await mail()).toEqual([]);
  expect(await read(own.id)).toMatchObject({ e911address_id: office.id, e911_status: 'active' });
  expect(await addresses()).toHaveLength(1);
  expect((await user.send('POST', path, suggestion)).status).toBe(202);
});

test('if Telnyx fails to carry it out, the last address that worked is registered again, and both are told', async () => {
  const { user, path, own, office, settle, streetAtTelnyx, offered, mail } = await business();
  await user.post(path, { ...lamar, street_num: '90' });
  await user.post(path, lamar);
  await settle('provisioning-failed');
  expect(await settle('active')).toMatchObject({ e911address_id: office.id, e911_status: 'active' });
  expect(streetAtTelnyx()).toBe('500 Congress Ave');
  expect((await offered()).numbers).toContainEqual({
    id: own.id,
    error: expect.stringContaining('could not'),
  });
  expect((await mail()).filter(({ subject }) => subject.includes('not changed'))).toHaveLength(1);
});

test('it cannot turn E-911 off, or name a PO box', async () => {
  const { user, path, own } = await business();
  expect((await user.send('PUT', `/v2/phone_numbers/${own.id}`, { e911enabled: false })).status).toBe(403);
  for (const body of [{}, { ...lamar, e911enabled: false }, { ...lamar, default: true }, poBox])
    expect((await user.send('POST', path, body)).status).toBe(422);
});

type Business = Awaited<ReturnType<typeof business>>;

test.each<[string, (scene: Business) => Promise<unknown>]>([
  [
    'whose line lacks the feature',
    ({ staff, customer, line }) =>
      staff.put(`/v2/customers/${customer.id}/phone_lines/${line.id}`, { features: { e911_update: false } }),
  ],
  [
    'whose line waits for staff to confirm the feature',
    ({ transact, line }) =>
      transact((tx) =>
        tx
          .updateTable('phone_lines')
          .set({ unconfirmed_settings: ['e911_update'] })
          .where('id', '=', line.id)
          .execute(),
      ),
  ],
  [
    "that is a location's emergency number",
    ({ staff, customer, office, own }) =>
      staff.post(`/v2/customers/${customer.id}/locations`, {
        name: 'Clinic',
        timezone: 'America/Chicago',
        address_id: office.id,
        emergency_number_id: own.id,
      }),
  ],
])('a number %s is left to staff', async (_, prepare) => {
  const scene = await business();
  await prepare(scene);
  expect((await scene.offered()).numbers).toEqual([{ id: scene.other.id, error: null }]);
  expect((await scene.user.send('POST', scene.path, lamar)).status).toBe(403);
});

test('a number that a line without one shows to 911 is left to staff', async () => {
  const { staff, customer, office, add, own, path, offered, user } = await business();
  const { id: device, ports } = await add.device({ customer_id: customer.id });
  await staff.put(`/v2/devices/${device}`, { e911address_id: office.id });
  const seat = await add.line(customer.id, { primary_number_id: null, ports: [ports[0].id] });
  const shown = async () => `+${(await staff.get(`/v2/phone_lines/${seat.id}`)).emergency_number}`;
  expect(await shown()).toBe(own.record.phone_number);
  expect((await offered()).numbers.map(({ id }) => id)).not.toContain(own.id);
  expect((await user.send('POST', path, lamar)).status).toBe(403);
});

test('the address to return to cannot be deleted until the new one holds', async () => {
  const { staff, customer, office, other, user, path, own, settle } = await business();
  await user.post(path.replace(own.id, other.id), lamar);
  await user.post(path, lamar);
  await settle('active');
  const { body } = await staff.send('DELETE', `/v2/customers/${customer.id}/addresses/${office.id}`);
  expect(body).toMatchObject({
    status: 409,
    detail: expect.stringContaining(other.record.phone_number.slice(-4)),
  });
  expect(body.detail).not.toContain(own.record.phone_number.slice(-4));
});

test("a business user reaches only their own line's number", async () => {
  const { signInAs, customer, line, own, other, path, offered, settle, streetAtTelnyx, mail } =
    await business();
  const member = await signInAs({ customer_id: customer.id, is_business_user: true, phone_line_id: line.id });
  expect((await offered(member)).numbers).toEqual([{ id: own.id, error: null }]);
  expect((await member.send('POST', path.replace(own.id, other.id), lamar)).status).toBe(404);

  await member.post(path, lamar);
  await settle('active');
  expect(streetAtTelnyx()).toBe('900 Lamar Blvd');
  expect(await mail()).toHaveLength(1);
});

test('without a working carrier nothing changes, and the customer is sent to their provider', async () => {
  const { staff, account, user, path, offered, addresses } = await business();
  account.isRevoked = true;
  expect((await user.send('POST', path, lamar)).body.detail).toMatch(/^The address could not be checked/);
  await staff.delete('/v2/partner/carrier');
  expect((await offered()).carrier).toBe('none');
  expect((await user.send('POST', path, lamar)).status).toBe(503);
  expect(await addresses()).toHaveLength(1);
});
