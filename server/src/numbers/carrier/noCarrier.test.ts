import { startTestServer } from '../../testing/testServer';
import { recordNumbers } from '../purchase';
import { noCarrier } from './noCarrier';
import { simulatedCarrier } from './simulatedCarrier';

const server = await startTestServer({ carrier: noCarrier });
const { staff, add, transact } = await server.addPartner();
const notConfigured = expect.stringContaining('not configured');

test('numbers can be neither searched for nor bought', async () => {
  const refusal = { status: 503, detail: notConfigured };
  expect((await staff.send('GET', '/v2/number_inventory')).body).toMatchObject(refusal);
  expect((await staff.send('POST', '/v2/phone_numbers', { phone_number: '5125550142' })).body).toMatchObject(
    refusal,
  );
  expect((await staff.get('/v2/phone_numbers?number=15125550142')).total).toBe(0);
});

test('an E-911 address fails, and says why', async () => {
  const offer = await simulatedCarrier.offerFor('15125550143');
  const [primary_number_id] = await transact((tx) => recordNumbers(tx, [offer!], 'reseller_inventory'));
  const { id } = await add.customer();
  const line = await add.line(id, { primary_number_id, e911address_id: (await add.address(id)).id });
  await server.runJobs();
  expect(await staff.get(`/v2/phone_lines/${line.id}`)).toMatchObject({
    e911_status: 'failed',
    e911_error: notConfigured,
  });
});
