import { newDeviceOrder } from '../../testing/orders';
import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff } = partner;
const place = async (quantities) =>
  staff.post('/v2/device_orders', await newDeviceOrder(partner, quantities));
const close = ({ id }, body) => staff.send('PUT', `/v2/device_orders/${id}`, body);
const inStock = async () => (await staff.get('/v2/devices/stats')).total_in_inventory;

test('receiving takes every device into inventory, or none', async () => {
  const order = await place([2, 1]);
  const pair = ['02:00:5E:77:00:01', '02005e770002'];
  for (const [last, status] of [
    [[], 422],
    [['nonsense'], 422],
    [[pair[0]], 409],
  ]) {
    expect((await close(order, { status: 'received', macs: [pair, last] })).status).toBe(status);
  }
  expect(await inStock()).toBe(0);

  expect((await close(order, { status: 'received', macs: [pair, ['02005e770003']] })).body.macs).toHaveLength(
    3,
  );
  expect(await inStock()).toBe(3);
  expect((await close(order, { status: 'cancelled' })).status).toBe(409);
});

test('no order is taken while device orders are switched off', async () => {
  const other = await server.addPartner();
  await other.staff.send('PUT', '/v2/partner/settings', { device_orders_enabled: false });
  expect((await other.staff.send('POST', '/v2/device_orders', await newDeviceOrder(other))).status).toBe(403);
});

test('the sales contact is mailed an order and its cancellation, as are those who asked to be', async () => {
  await staff.send('PUT', '/v2/partner/settings', {
    sales_email: 'sales@supplier.example',
    notification_emails: ['desk@reseller.example'],
    notification_events: ['device_order'],
  });
  const order = await place([4]);
  await close(order, { status: 'cancelled' });
  for (const address of ['sales@supplier.example', 'desk@reseller.example']) {
    const mails = await server.mailTo(address);
    expect(mails.map(({ subject }) => subject.split(' ').at(-1)).sort()).toEqual(['cancelled', 'submitted']);
    expect(mails[0].text).toContain(`4 × ${order.items[0].model}`);
  }
});
