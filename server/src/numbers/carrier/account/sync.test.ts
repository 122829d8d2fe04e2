import { refusal, tooManyRequests } from '../telnyx/testing/Account';
import { startTelnyxServer } from '../telnyx/testing/telnyxServer';

const server = await startTelnyxServer();
const listing = 'GET /phone_numbers';

test('every page of an account is taken into inventory, and a second sync adds nothing', async () => {
  const { staff, account, sync } = await server.connectedPartner();
  for (let count = 0; count < 520; count++) account.own(server.freshNumber());

  expect(await sync()).toMatchObject({ status: 'done', added: 520, existing: 0 });
  expect(account.requestsTo(listing).map(({ query }) => query.get('page[number]'))).toEqual(['1', '2', '3']);
  expect(await sync()).toMatchObject({ status: 'done', added: 0, existing: 520 });
  expect((await staff.get('/v2/phone_numbers/stats')).total_in_inventory).toBe(520);
  expect((await staff.get('/v2/audit_log?action=sync_numbers')).total).toBe(2);
});

test('it accounts for each number that it leaves out, and changes nothing at Telnyx', async () => {
  const rival = await server.connectedPartner();
  const taken = await rival.ownedNumber();
  const { staff, account, sync, ownedNumber, read } = await server.connectedPartner();
  const releasing = await ownedNumber({ deletion_lock_enabled: true });
  await staff.delete(`/v2/phone_numbers/${releasing.id}`);
  await server.runJobs();

  account.requests.length = 0;
  account.own(taken.record.phone_number);
  account.own('+12345');
  account.own(server.freshNumber(), { status: 'port-pending' });
  account.own(server.freshNumber(), { status: 'ported-out' });
  account.own('+18885550100', { connection_id: account.connections[1].id, source_type: 'port_request' });
  await server.database.owner.deleteFrom('jobs').execute();

  expect(await sync()).toMatchObject({
    added: 1,
    existing: 0,
    inactive: 1,
    on_other_connections: 1,
    unavailable: [
      (await read(releasing.id)).number_display,
      (await rival.read(taken.id)).number_display,
      '+12345',
    ],
  });
  expect((await staff.get('/v2/phone_numbers')).data).toMatchObject([
    { number: '18885550100', type: 'tollfree', ported_in: true },
  ]);
  expect(account.requests.map(({ operation }) => operation)).toEqual([listing]);
});

test('a rate limit pauses it, and it goes on from that page', async () => {
  const { staff, account, sync } = await server.connectedPartner();
  account.largestPage = 1;
  for (let count = 0; count < 3; count++) account.own(server.freshNumber());
  account.interfere(listing, (carryOut) => carryOut(), ...[1, 2, 3].map(() => () => tooManyRequests(0.1)));

  expect(await sync()).toMatchObject({ status: 'running', added: 1 });
  await server.runJobs();
  expect((await staff.get('/v2/partner/carrier')).sync).toMatchObject({
    status: 'done',
    added: 3,
    existing: 0,
  });
});

test('any other failure ends it with the cause', async () => {
  const { account, sync } = await server.connectedPartner();
  account.interfere(listing, () => refusal(403, '10010', 'The account is suspended.'));
  expect(await sync()).toMatchObject({ status: 'failed', error: expect.stringContaining('suspended') });
});

test('it stops when the account is removed', async () => {
  const { staff, account } = await server.connectedPartner();
  account.own(server.freshNumber());
  account.interfere(listing, (carryOut) => staff.delete('/v2/partner/carrier').then(carryOut));
  await staff.post('/v2/partner/carrier/sync');
  await server.runJobs();
  expect((await staff.get('/v2/phone_numbers')).total).toBe(0);
});
