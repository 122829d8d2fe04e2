import { shop } from '../catalogue/testing/catalogue';
import { newPortIn } from '../testing/orders';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

test("counts can be narrowed to one customer's", async () => {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const ids = [(await add.customer()).id, (await add.customer()).id];
  for (const customer_id of ids) {
    await add.line(customer_id, { ports: [(await add.device()).ports[0].id] });
    await shop(partner).subscribe({ customer_id });
    await staff.post('/v2/port_orders', newPortIn({ customer_id }));
  }
  const counts = async (query: string) => [
    (await staff.get(`/v2/devices/stats${query}`)).total_devices,
    (await staff.get(`/v2/phone_numbers/stats${query}`)).total_active,
    (await staff.get(`/v2/phone_numbers/stats${query}`)).pending_port_orders,
    (await staff.get(`/v2/subscriptions/stats${query}`)).active,
  ];
  expect(await counts('')).toEqual([2, 2, 2, 2]);
  expect(await counts(`?customer_id=${ids[0]}`)).toEqual([1, 1, 1, 1]);
});
