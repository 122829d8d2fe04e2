import { maxAttempts } from '../core/jobs/attempts';
import { street } from '../testing/fixtures';
import { spyCarrier } from '../testing/spyCarrier';
import { startTestServer } from '../testing/testServer';
import { disableE911 } from './e911';

const carrier = spyCarrier();
const server = await startTestServer({ carrier });
afterEach(server.runJobs);

async function setUp() {
  const { staff, add, transact } = await server.addPartner();
  const customer = await add.customer();
  const address = await add.address(customer.id);
  const line = await add.line(customer.id, { e911address_id: address.id });
  return {
    staff,
    line,
    transact,
    read: () => staff.get(`/v2/phone_lines/${line.id}?embed=primary_number`),
    edit: (changes: object) => staff.put(`/v2/customers/${customer.id}/addresses/${address.id}`, changes),
  };
}

test('an address is pending until a job has registered it, on the line and its number alike', async () => {
  const { line, read } = await setUp();
  expect(line).toMatchObject({ e911_status: 'pending', features: { e911: true } });
  expect(carrier.setEmergencyAddress).not.toHaveBeenCalled();

  await server.runJobs();
  expect(carrier.setEmergencyAddress.mock.calls).toEqual([
    [line.number, expect.objectContaining(street), expect.any(String)],
  ]);
  const active = { e911enabled: true, e911_status: 'active', e911address_id: line.e911address_id };
  expect(await read()).toMatchObject({ ...active, primary_number: active });
});

test("the carrier's refusal shows with its reason, and a corrected address is sent again", async () => {
  const { line, read, edit } = await setUp();
  carrier.setEmergencyAddress.mockResolvedValueOnce({ status: 'refused', reason: 'No such street.' });
  await server.runJobs();
  expect(await read()).toMatchObject({ e911_status: 'failed', e911_error: 'No such street.' });

  await edit({ street_name: 'Lamar Blvd' });
  expect(await read()).toMatchObject({ e911_status: 'pending', e911_error: null });
  await server.runJobs();
  expect(carrier.setEmergencyAddress).toHaveBeenLastCalledWith(
    line.number,
    expect.objectContaining({ street_name: 'Lamar Blvd' }),
    expect.any(String),
  );
  expect((await read()).e911_status).toBe('active');
});

test('an edit that does not move the address leaves it active', async () => {
  const { read, edit } = await setUp();
  await server.runJobs();
  await edit({ phone: '5125550100', city: street.city });
  expect((await read()).e911_status).toBe('active');
});

test('a carrier that is down or undecided is asked again', async () => {
  const { read } = await setUp();
  carrier.setEmergencyAddress
    .mockRejectedValueOnce(new Error('Timed out'))
    .mockResolvedValueOnce({ status: 'pending' });
  for (const expected of ['pending', 'pending', 'active']) {
    await server.runJobs();
    expect((await read()).e911_status).toBe(expected);
  }
});

test('a confirmation does not count for an address that was edited meanwhile', async () => {
  const { read, edit } = await setUp();
  carrier.setEmergencyAddress
    .mockImplementationOnce(async () => {
      await edit({ street_num: '900' });
      return { status: 'confirmed' };
    })
    .mockResolvedValueOnce({ status: 'pending' });
  await server.runJobs();
  expect((await read()).e911_status).toBe('pending');
});

test('an address that the carrier never confirms ends as failed, and counts as lacking', async () => {
  const { read } = await setUp();
  for (let attempt = 1; attempt <= maxAttempts; attempt++) {
    expect((await read()).e911_status).toBe('pending');
    carrier.setEmergencyAddress.mockResolvedValueOnce({ status: 'pending' });
    await server.runJobs();
  }
  expect(await read()).toMatchObject({
    e911_status: 'failed',
    e911_error: expect.stringContaining('did not confirm'),
    lacks_e911: true,
  });
});

test('staff run a registration that was given up again, unless the address has changed since', async () => {
  const { staff, read, edit } = await setUp();
  const giveUp = async () => {
    for (let attempt = 1; attempt <= maxAttempts; attempt++) {
      carrier.setEmergencyAddress.mockResolvedValueOnce({ status: 'pending' });
      await server.runJobs();
    }
    const [{ id }] = (await staff.get('/v2/failed_jobs?topic=emergency_address')).data;
    return async () => (await staff.send('POST', `/v2/failed_jobs/${id}/retry`)).status;
  };

  expect(await (await giveUp())()).toBe(204);
  expect((await read()).e911_status).toBe('pending');
  await server.runJobs();
  expect((await read()).e911_status).toBe('active');

  await edit({ street_num: '900' });
  const retry = await giveUp();
  await edit({ street_num: '901' });
  expect(await retry()).toBe(409);
});

test('turning E-911 off withdraws the address, and drops a registration that was still queued', async () => {
  const { line, read, transact } = await setUp();
  await transact((tx) => disableE911(tx, line.primary_number_id));
  await server.runJobs();
  expect(carrier.setEmergencyAddress.mock.calls).toEqual([[line.number, null, expect.any(String)]]);
  expect(await read()).toMatchObject({
    e911_status: 'disabled',
    e911address_id: null,
    features: { e911: false },
  });
});
