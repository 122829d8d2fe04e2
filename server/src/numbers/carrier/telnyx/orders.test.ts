import { maxAttempts } from '../../../core/jobs/attempts';
import { refusal, tooManyRequests } from './testing/Account';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();
const placing = 'POST /number_orders';
const failedBecause = (reason: string) => ({
  status: 'deleted',
  order_error: expect.stringContaining(reason),
});

const letTimePass = () =>
  server.database.owner
    .updateTable('carrier_orders')
    .set({ sent_at: new Date(0) })
    .execute();

test("an order goes onto the partner's connection, and is pending until Telnyx confirms", async () => {
  const { account, forSale, buy, read } = await server.connectedPartner();
  const { id, status } = (await buy(forSale[0])).body;
  await server.runJobs();
  expect([status, (await read(id)).status]).toEqual(['pending', 'pending']);

  account.decideOrder(forSale[0], 'success');
  await server.runJobs();
  expect(await read(id)).toMatchObject({ status: 'reseller_inventory', city: 'AUSTIN', order_error: null });
  expect(account.orders).toMatchObject([
    { connection_id: account.connections[0].id, customer_reference: id },
  ]);
});

test('of three numbers, one is accepted, one refused at once and one refused later', async () => {
  const { staff, account, forSale, buy, read, mail } = await server.connectedPartner();
  const [accepted, sold, failing] = forSale;
  await staff.get('/v2/number_inventory');
  account.forSale = [accepted, failing];

  await buy(accepted);
  const late = (await buy(failing)).body;
  expect((await buy(sold)).body).toMatchObject({
    status: 409,
    detail: 'The carrier refused this number. The number is no longer available.',
  });
  account.decideOrder(accepted, 'success');
  account.decideOrder(failing, 'failure');
  await server.runJobs();

  expect((await staff.get('/v2/phone_numbers')).data).toMatchObject([
    { number: accepted.slice(1), status: 'reseller_inventory' },
  ]);
  expect(await read(late.id)).toMatchObject(failedBecause(`order ${account.orders[1].id} failed`));
  expect(await mail()).toMatchObject([{ subject: `Number not bought: ${late.number_display}` }]);
});

test('an order that succeeds without its number is no purchase', async () => {
  const { account, forSale, buy, read } = await server.connectedPartner();
  const { id } = (await buy(forSale[0])).body;
  account.decideOrder(forSale[0], 'failure');
  account.orders[0].status = 'success';
  await server.runJobs();
  expect((await read(id)).status).toBe('deleted');
});

test.each([
  ['times out', 'hang'],
  ['loses its connection', 'drop'],
  ['is answered with a 500', refusal(500, '10007', 'Unexpected error')],
] as const)('an order that arrives but %s is retried without being placed twice', async (_, answer) => {
  const { account, forSale, buy, read } = await server.connectedPartner();
  account.interfere(placing, (carryOut) => (carryOut(), answer));
  // Nor is it listed at first.
  account.interfere('GET /number_orders', () => ({ body: { data: [] } }));
  const { id, status } = (await buy(forSale[0])).body;
  expect(status).toBe('pending');

  await server.runJobs();
  await server.runJobs();
  account.decideOrder(forSale[0], 'success');
  await server.runJobs();
  expect((await read(id)).status).toBe('reseller_inventory');
  expect(account.requestsTo(placing)).toHaveLength(1);
});

test('the job does not place an order that the request is still sending', async () => {
  const { account, forSale, buy } = await server.connectedPartner();
  account.interfere(placing, (carryOut) => server.runJobs().then(carryOut));
  await buy(forSale[0]);
  expect(account.requestsTo('GET /number_orders')).toHaveLength(1);
  expect(account.requestsTo(placing)).toHaveLength(1);
});

test('an order that a rate limit turned away is placed later, once', async () => {
  const { account, forSale, buy } = await server.connectedPartner();
  account.interfere(placing, ...[1, 2, 3].map(() => () => tooManyRequests(0.1)));
  expect((await buy(forSale[0])).body.status).toBe('pending');
  expect(account.orders).toHaveLength(0);

  await server.runJobs();
  await server.runJobs();
  expect(account.orders).toHaveLength(1);
});

test('an order that never arrived fails after a while, and can be made again', async () => {
  const { account, forSale, buy, read } = await server.connectedPartner();
  account.interfere(placing, () => 'drop');
  const { id } = (await buy(forSale[0])).body;
  await letTimePass();
  await server.runJobs();
  expect(await read(id)).toMatchObject(failedBecause('nothing was bought'));

  expect((await buy(forSale[0])).status).toBe(201);
  expect(account.orders).toHaveLength(1);
});

test('an order that is not listed counts as bought if the account has its number', async () => {
  const { account, forSale, buy, read } = await server.connectedPartner();
  account.interfere(placing, () => 'drop');
  const { id } = (await buy(forSale[0])).body;
  account.own(forSale[0]);
  await letTimePass();
  await server.runJobs();
  expect((await read(id)).status).toBe('reseller_inventory');
});

test('an order that is never decided fails in the end, and a sync finds it if it goes through after all', async () => {
  const { account, forSale, buy, read, sync, mail } = await server.connectedPartner();
  const { id } = (await buy(forSale[0])).body;
  for (let attempt = 0; attempt < maxAttempts; attempt++) await server.runJobs();
  expect(await read(id)).toMatchObject(failedBecause('did not decide'));
  expect(await mail()).toHaveLength(1);

  account.decideOrder(forSale[0], 'success');
  expect(await sync()).toMatchObject({ added: 1 });
});

test('removing the account fails the orders that are open', async () => {
  const { staff, forSale, buy, read } = await server.connectedPartner();
  const { id } = (await buy(forSale[0])).body;
  await staff.delete('/v2/partner/carrier');
  expect(await read(id)).toMatchObject(failedBecause('carrier was removed'));
});

test('a release deletes that number at Telnyx, and none that merely contains its digits', async () => {
  const { staff, account, ownedNumber } = await server.connectedPartner();
  const { id, record } = await ownedNumber();
  const longer = { ...record, id: '1'.repeat(19), phone_number: `+49${record.phone_number.slice(1)}` };
  account.numbers.unshift(longer);
  await staff.delete(`/v2/phone_numbers/${id}`);
  await server.runJobs();
  expect(account.numbers).toEqual([longer]);
});

test('staff hear of a release that Telnyx keeps refusing', async () => {
  const { staff, ownedNumber, mail, sync } = await server.connectedPartner();
  const { id } = await ownedNumber({ deletion_lock_enabled: true });
  await staff.delete(`/v2/phone_numbers/${id}`);
  for (let attempt = 0; attempt < maxAttempts; attempt++) await server.runJobs();
  expect(await mail()).toMatchObject([{ subject: expect.stringContaining('Number not released') }]);
  expect(await sync()).toMatchObject({ added: 1 });
});
