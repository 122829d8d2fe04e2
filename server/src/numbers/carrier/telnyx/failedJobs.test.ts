import { maxAttempts } from '../../../core/jobs/attempts';
import type { Client } from '../../../testing/client';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();

async function untilGivenUp(staff: Client) {
  for (let attempt = 0; attempt < maxAttempts; attempt++) await server.runJobs();
  const { data } = await staff.get('/v2/failed_jobs');
  expect(data).toHaveLength(1);
  return { ...data[0], retry: () => staff.send('POST', `/v2/failed_jobs/${data[0].id}/retry`) };
}

test('an order that was given up is finished when staff run it again, and is not placed twice', async () => {
  const { staff, account, forSale, buy, read } = await server.connectedPartner();
  const { id, number_display } = (await buy(forSale[0])).body;
  const job = await untilGivenUp(staff);
  expect(job).toMatchObject({ topic: 'number_order', subject: number_display });

  account.decideOrder(forSale[0], 'success');
  await job.retry();
  await server.runJobs();
  expect(await read(id)).toMatchObject({ status: 'reseller_inventory', order_error: null, is_proven: true });
  expect(account.orders).toHaveLength(1);
  expect((await staff.get('/v2/failed_jobs')).total).toBe(0);
});

test('an order is not run again once a sync has brought its number', async () => {
  const { staff, account, forSale, buy, sync } = await server.connectedPartner();
  await buy(forSale[0]);
  const job = await untilGivenUp(staff);
  account.decideOrder(forSale[0], 'success');
  await sync();
  expect(await job.retry()).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('taken') },
  });
});

test('a release that was given up goes through once the lock is lifted', async () => {
  const { staff, account, ownedNumber } = await server.connectedPartner();
  const { id, record } = await ownedNumber({ deletion_lock_enabled: true });
  await staff.delete(`/v2/phone_numbers/${id}`);
  const job = await untilGivenUp(staff);
  expect(job.topic).toBe('number_release');

  record.deletion_lock_enabled = false;
  await job.retry();
  await server.runJobs();
  expect(account.numbers).toEqual([]);
});

test('a release is not run again on a number that is back in use', async () => {
  const { staff, account, ownedNumber, sync } = await server.connectedPartner();
  const { id, record } = await ownedNumber({ deletion_lock_enabled: true });
  await staff.delete(`/v2/phone_numbers/${id}`);
  const job = await untilGivenUp(staff);
  await sync();

  record.deletion_lock_enabled = false;
  expect((await job.retry()).status).toBe(409);
  await server.runJobs();
  expect(account.numbers).toEqual([record]);
});
