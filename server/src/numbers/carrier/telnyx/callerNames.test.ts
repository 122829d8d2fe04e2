import { refusal } from './testing/Account';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();

const listed = (name: string) => ({ cnam_listing_enabled: name !== '', cnam_listing_details: name });

/** A line's primary number, which the account has. */
async function inService(fields = {}) {
  const partner = await server.connectedPartner();
  const { staff, add, ownedNumber, read } = partner;
  const { id, record } = await ownedNumber(fields);
  const customer = await add.customer();
  const line = await add.line(customer.id, { primary_number_id: id });
  const path = `/v2/phone_numbers/${id}`;
  const settle = () => server.runJobs().then(() => read(id));
  const name = (cnam: string | null) => staff.put(path, { cnam }).then(settle);
  return {
    ...partner,
    id,
    record,
    customer,
    line,
    path,
    settle,
    name,
    listing: `PATCH /phone_numbers/${record.id}/voice`,
  };
}

test('a name is pending until Telnyx has listed it, and is withdrawn when it is cleared', async () => {
  const { staff, record, path, settle, name } = await inService();
  expect((await staff.put(path, { cnam: 'Ada Dental' })).cnam_status).toBe('pending');
  expect((await settle()).cnam_status).toBe('listed');
  expect(record.cnam_listing).toEqual(listed('ADA DENTAL'));

  expect((await name(null)).cnam_status).toBe('none');
  expect(record.cnam_listing).toEqual(listed(''));
});

test("a name that is set on a line is listed for the line's primary number", async () => {
  const { staff, record, customer, line, settle } = await inService();
  await staff.put(`/v2/customers/${customer.id}/phone_lines/${line.id}`, { cnam: 'Front Desk' });
  await settle();
  expect(record.cnam_listing).toEqual(listed('FRONT DESK'));
});

test.each([
  ['is disconnected', 'POST', '/v2/phone_numbers/{id}/disconnect'],
  ['has its customer deleted', 'DELETE', '/v2/customers/{customer}'],
] as const)('a number that %s no longer bears their name', async (_, method, path) => {
  const { staff, id, record, customer, settle, name } = await inService();
  await name('Ada Dental');
  await staff.send(method, path.replace('{id}', id).replace('{customer}', customer.id));
  expect((await settle()).cnam_status).toBe('none');
  expect(record.cnam_listing).toEqual(listed(''));
});

test('a name that Telnyx refuses fails with its reason, and leaves the listed one', async () => {
  const { record, name } = await inService();
  await name('Ada Dental');
  expect(await name('Ada & Co.')).toMatchObject({
    cnam_status: 'failed',
    cnam_error: expect.stringContaining('alphanumeric'),
  });
  expect(record.cnam_listing).toEqual(listed('ADA DENTAL'));
  expect(await name('Ada and Co')).toMatchObject({ cnam_status: 'listed', cnam_error: null });
});

test('a retry after a lost answer does not bring back an earlier name', async () => {
  const { account, record, listing, settle, name } = await inService();
  account.interfere(listing, (carryOut) => (carryOut(), 'drop'));
  expect((await name('First')).cnam_status).toBe('pending');
  await name('Second');
  expect((await settle()).cnam_status).toBe('listed');
  expect(record.cnam_listing).toEqual(listed('SECOND'));
});

test('a withdrawal that Telnyx refuses is tried again', async () => {
  const { account, record, listing, settle, name } = await inService();
  await name('Ada Dental');
  account.interfere(listing, () => refusal(422, '10015', 'Not now.'));
  await name(null);
  expect(record.cnam_listing).toEqual(listed('ADA DENTAL'));
  await settle();
  expect(record.cnam_listing).toEqual(listed(''));
});

test('a name from before listings is sent only when staff ask', async () => {
  const { staff, transact, id, record, path, settle, name } = await inService({
    cnam_listing: listed('BY HAND'),
  });
  await transact((tx) =>
    tx.updateTable('phone_numbers').set({ cnam: 'EARLIER' }).where('id', '=', id).execute(),
  );
  await server.runSchedules();
  expect((await name('Earlier')).cnam_status).toBe('not_listed');
  expect((await staff.get('/v2/phone_numbers?cnam_status=not_listed')).total).toBe(1);
  expect(record.cnam_listing).toEqual(listed('BY HAND'));

  await staff.post(`${path}/cnam_listing`);
  expect((await settle()).cnam_status).toBe('listed');
  expect(record.cnam_listing).toEqual(listed('EARLIER'));
});

test('without an account it is not set up', async () => {
  const { staff, name } = await inService();
  await staff.delete('/v2/partner/carrier');
  expect((await name('Ada Dental')).cnam_status).toBe('not_set_up');
});

test('a toll-free number cannot be listed, and Telnyx is not asked', async () => {
  const { staff, account, listing, path, name } = await inService({ phone_number: '+18005550142' });
  expect((await name('Ada Dental')).cnam_status).toBe('not_possible');
  expect((await staff.send('POST', `${path}/cnam_listing`)).status).toBe(409);
  expect(account.requestsTo(listing)).toEqual([]);
});
