import { refusal } from './testing/Account';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();

/** A number on a line, whose address has been sent to Telnyx. */
async function register(fields = {}) {
  const { staff, add, account, ownedNumber, read } = await server.connectedPartner();
  const { id, record } = await ownedNumber();
  const customer = await add.customer();
  const address = await add.address(customer.id, fields);
  await add.line(customer.id, { primary_number_id: id, e911address_id: address.id });
  await server.runJobs();

  const enabling = `POST /phone_numbers/${record.id}/actions/enable_emergency`;
  const settle = async (status?: Parameters<typeof account.decideEmergency>[1]) => {
    if (status) account.decideEmergency(record.phone_number, status);
    await server.runJobs();
    return read(id);
  };
  const change = (changes: object) => staff.put(`/v2/phone_numbers/${id}`, changes);
  const moveTo = async (street: object) =>
    change({ e911address_id: (await add.address(customer.id, street)).id });
  return { account, record, address, enabling, settle, change, moveTo };
}

test('an address is pending until Telnyx has activated it, and is sent once', async () => {
  const place = {
    street_num: '600',
    street_name: 'Congress Ave',
    address_type: 'STE',
    address_type_num: '4',
  };
  const { account, address, enabling, settle } = await register(place);
  expect((await settle()).e911_status).toBe('pending');
  expect(await settle('active')).toMatchObject({ e911_status: 'active', lacks_e911: false });

  expect(account.addresses).toMatchObject([
    {
      street_address: '600 Congress Ave',
      extended_address: 'STE 4',
      locality: address.city,
      administrative_area: address.state,
      postal_code: address.postal_code,
      country_code: 'US',
      last_name: address.last_name,
    },
  ]);
  expect(account.requestsTo(enabling).map(({ body }) => body)).toEqual([
    { emergency_enabled: true, emergency_address_id: account.addresses[0].id },
  ]);
});

test('an activation that fails is never shown as active, and saving again retries it', async () => {
  const { address, settle, change } = await register();
  expect(await settle('provisioning-failed')).toMatchObject({
    e911_status: 'failed',
    e911_error: expect.stringContaining('could not set up'),
    lacks_e911: true,
  });

  await change({ e911address_id: address.id });
  expect((await settle()).e911_status).toBe('pending');
  expect((await settle('active')).e911_status).toBe('active');
});

test('an address that is not valid fails with the suggestion, and is not registered', async () => {
  const { account, settle } = await register({ street_num: '600', street_name: 'Congres Ave' });
  expect(await settle()).toMatchObject({
    e911_status: 'failed',
    e911_error: expect.stringMatching(/The street is unknown\. It suggests 600 Congress Ave, /),
  });
  expect(account.addresses).toEqual([]);
});

test("a new address does not inherit the old one's confirmation", async () => {
  const { settle, moveTo } = await register();
  await settle('active');
  await moveTo({ street_name: 'Lamar Blvd' });
  expect((await settle()).e911_status).toBe('pending');

  await settle('active');
  await moveTo({ street_name: 'Congres Ave' });
  expect((await settle()).e911_error).toContain('still sent to the previous address');
});

test('a change waits if Telnyx will not take it during the one before', async () => {
  const { account, record, enabling, settle, moveTo } = await register();
  account.interfere(enabling, () => refusal(422, '10015', 'A change is in progress.'));
  await moveTo({ street_name: 'Lamar Blvd' });
  expect((await settle()).e911_status).toBe('pending');
  expect((await settle('active')).e911_status).toBe('pending');
  expect((await settle('active')).e911_status).toBe('active');
  expect(account.addresses).toHaveLength(2);
  expect(record.emergency_address_id).toBe(account.addresses[1].id);
});

test('turning E-911 off withdraws the address, once', async () => {
  const { account, enabling, settle, change } = await register();
  await settle('active');
  await change({ e911enabled: false });
  for (const status of [undefined, undefined, 'disabled'] as const) await settle(status);
  expect(account.requestsTo(enabling).map(({ body }) => body.emergency_enabled)).toEqual([true, false]);
  expect(await server.database.owner.selectFrom('jobs').select('kind').execute()).toEqual([]);
});

test('a number that the account does not have fails, and says so', async () => {
  const { account, settle } = await register();
  account.numbers.length = 0;
  expect((await settle()).e911_error).toContain("not in the reseller's account");
});
