import { refusal } from '../../numbers/carrier/telnyx/testing/Account';
import { startTelnyxServer } from '../../numbers/carrier/telnyx/testing/telnyxServer';
import { filing, inDays, newPortIn, pdfOf } from '../../testing/orders';
import { portIn } from './testing/portIn';

const server = await startTelnyxServer();

test('an order is filed with its details and documents, followed, and brings its number in proven', async () => {
  await server.addPartner('Another reseller');
  const { staff, account, desk, customer, path, documents, file, numbers, storedFiles, mail } =
    await portIn(server);
  const filed = await file();
  const [atTelnyx] = desk.orders;
  expect(filed).toMatchObject({
    status: 'submitted',
    filing_status: 'filed',
    carrier_reference: atTelnyx.support_key,
  });
  expect(atTelnyx).toMatchObject({
    status: { value: 'in-process' },
    end_user: {
      admin: {
        entity_name: 'Núñez Dental',
        auth_person_name: 'Ada Núñez',
        billing_phone_number: '+14065550100',
        account_number: 'A-17',
        pin_passcode: 'pin-4821',
      },
      location: { street_address: '500 Congress Ave', postal_code: '78701' },
    },
    misc: { type: 'full' },
    phone_number_configuration: { connection_id: account.connections[0].id },
  });
  const { loa = '', invoice = '' } = atTelnyx.documents ?? {};
  expect({ authorization: desk.documents.get(loa), bill: desk.documents.get(invoice) }).toEqual(documents);

  desk.decide(atTelnyx, 'foc-date-confirmed', { at: '2031-03-04T16:00:00Z' });
  await server.runSchedules();
  expect(await staff.get(path)).toMatchObject({ status: 'confirmed', confirmed_date: '2031-03-04' });
  expect(await numbers()).toMatchObject([{ status: 'pending' }]);

  desk.decide(atTelnyx, 'ported');
  await server.runSchedules();
  expect(await staff.get(path)).toMatchObject({ status: 'completed', has_pin: false, has_bill: false });
  expect(await numbers()).toMatchObject([
    { status: 'enabled', customer_id: customer.id, ported_in: true, proof: 'carrier' },
  ]);
  expect(await storedFiles()).toEqual([]);
  expect((await mail()).map(({ subject }) => subject)).toEqual([
    'Port in confirmed: Old Bell',
    'Port in completed: Old Bell',
  ]);
});

test('an order that nobody files is only tracked', async () => {
  const { staff, desk, path } = await portIn(server, { requested_date: inDays(0) });
  await server.runSchedules();
  expect(await staff.put(path, { status: 'completed' })).toMatchObject({
    filing_status: null,
    has_bill: false,
  });
  expect(desk.orders).toEqual([]);
});

test('a number that is not portable is named, and nothing is filed', async () => {
  const { staff, desk, path } = await portIn(server, { numbers: ['4065550161', '4065550162'] });
  desk.notPortable = ['+14065550162'];
  expect(
    (await staff.post('/v2/portability_checks', { numbers: ['406-555-0161', '406-555-0162'] })).data,
  ).toEqual([
    { number: '14065550161', portable: true, reason: null },
    { number: '14065550162', portable: false, reason: 'No coverage.' },
  ]);
  expect(await staff.send('POST', `${path}/file`, filing)).toMatchObject({
    status: 409,
    body: { detail: '(406) 555-0162 cannot be ported. No coverage.' },
  });
  expect((await staff.get(path)).filing_status).toBeNull();
});

test("an exception gives the carrier's reasons, and the same order is corrected and resubmitted", async () => {
  const { desk, file, refresh } = await portIn(server);
  await file();
  const reasons = { ACCOUNT_NUMBER_MISMATCH: 'Wrong account number', PASSCODE_PIN_INVALID: 'Wrong PIN' };
  desk.decide(desk.orders[0], 'exception', { reasons });
  expect(await refresh()).toMatchObject({
    status: 'rejected',
    rejection_reason: 'Wrong account number. Wrong PIN.',
  });

  const corrected = await file({ account_number: 'B-18', account_pin: '77', remaining_number: '4065550199' });
  expect(corrected).toMatchObject({ status: 'submitted', rejection_reason: null, account_number: 'B-18' });
  expect(desk.orders).toMatchObject([
    {
      status: { value: 'in-process' },
      end_user: { admin: { account_number: 'B-18', pin_passcode: '77' } },
      misc: { type: 'partial', remaining_numbers_action: 'keep', new_billing_phone_number: '+14065550199' },
    },
  ]);
});

test('while the carrier works on an order, staff set neither its status nor its details', async () => {
  const { staff, path, file } = await portIn(server);
  await file();
  for (const change of [{ status: 'cancelled' }, { account_number: 'B-18' }, { requested_date: inDays(8) }])
    expect((await staff.send('PUT', path, change)).status).toBe(409);
  expect((await staff.send('POST', `${path}/file`, filing)).status).toBe(409);
  expect((await staff.put(path, { customer_id: null })).customer_id).toBeNull();
});

test('the date asked for is never before the requested one, and one that is too far off leaves a draft', async () => {
  const { desk, file, mail } = await portIn(server);
  expect(await file({ requested_date: inDays(30) })).toMatchObject({
    filing_status: 'draft',
    filing_error: expect.stringContaining('The latest date'),
  });
  expect(await mail()).toMatchObject([{ subject: 'Port in needs attention: Old Bell' }]);

  const requested_date = inDays(5);
  expect(await file({ requested_date })).toMatchObject({ filing_status: 'filed', filing_error: null });
  expect(desk.orders).toHaveLength(1);
  expect(desk.orders[0].activation_settings.foc_datetime_requested! > requested_date).toBe(true);
});

test('an order that Telnyx will not open is tracked again, with the reason', async () => {
  const { account, file } = await portIn(server);
  account.interfere('POST /porting_orders', () => refusal(422, '10015', 'It is in another order.'));
  expect(await file()).toMatchObject({
    filing_status: null,
    filing_error: expect.stringContaining('another order'),
  });
  expect((await file()).filing_status).toBe('filed');
});

test('documents are judged by their content, bounded, replaced, and both needed', async () => {
  const { staff, path, storedFiles } = await portIn(server);
  const tooLong = Buffer.concat([await pdfOf(), Buffer.alloc(10 * 2 ** 20)]);
  const statuses = [];
  for (const file of [
    Buffer.from('A bill'),
    Buffer.from('%PDF-1.7 cut off'),
    await pdfOf(0),
    tooLong,
    await pdfOf(),
  ])
    statuses.push((await staff.send('PUT', `${path}/bill`, file)).status);
  expect(statuses).toEqual([422, 422, 422, 413, 204]);
  expect(await storedFiles()).toHaveLength(2);

  const { id } = await staff.post('/v2/port_orders', newPortIn());
  expect((await staff.send('POST', `/v2/port_orders/${id}/file`, filing)).body.errors).toHaveProperty(
    'authorization',
  );
});

test('without an account, filing says what to set up, and an order that was filed is tracked by hand', async () => {
  const { staff, desk, account, path, file } = await portIn(server);
  await file();
  await staff.delete('/v2/partner/carrier');
  expect((await staff.get(path)).filing_status).toBeNull();
  expect(await staff.send('POST', `${path}/file`, filing)).toMatchObject({
    status: 503,
    body: { detail: expect.stringContaining('Settings, under Carrier') },
  });

  await staff.put('/v2/partner/carrier', { api_key: account.key, connection_id: account.connections[0].id });
  expect((await file()).filing_status).toBe('filed');
  expect(desk.orders).toHaveLength(1);
});

describe('cancelling', () => {
  test('waits for Telnyx, and then frees the numbers and erases the documents', async () => {
    const { desk, file, cancel, refresh, numbers, storedFiles } = await portIn(server);
    await file();
    expect(await cancel()).toMatchObject({ is_open: true, filing_status: 'cancel_pending' });
    expect(desk.orders[0].status.value).toBe('cancel-pending');
    desk.decide(desk.orders[0], 'cancelled');
    expect((await refresh()).status).toBe('cancelled');
    expect([await numbers(), await storedFiles()]).toEqual([[], []]);
  });

  test('is refused in the last 48 hours, and the order goes on', async () => {
    const { desk, file, cancel, refresh } = await portIn(server);
    await file();
    desk.decide(desk.orders[0], 'foc-date-confirmed', { at: new Date(Date.now() + 3_600_000).toISOString() });
    await cancel();
    expect(await refresh()).toMatchObject({
      status: 'confirmed',
      filing_status: 'filed',
      filing_error: expect.stringContaining('48 hours'),
    });
  });

  test('deletes a draft', async () => {
    const { desk, file, cancel } = await portIn(server);
    await file({ requested_date: inDays(30) });
    expect((await cancel()).status).toBe('cancelled');
    expect(desk.orders).toEqual([]);
  });

  test('before the order has been sent sends nothing', async () => {
    const { staff, account, path, cancel } = await portIn(server);
    await staff.post(`${path}/file`, filing);
    expect((await cancel()).status).toBe('cancelled');
    expect(account.requestsTo('POST /porting_orders')).toEqual([]);
  });
});
