import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { inService } from './testing/inService';

const server = await startTestServer();

async function atAnAddress() {
  const scene = await inService(server);
  const address = await scene.add.address(scene.customer.id);
  expect(await scene.staff.put(scene.url, { e911address_id: address.id })).toMatchObject({
    e911address_id: address.id,
  });
  return { ...scene, address, addressUrl: `/v2/customers/${scene.customer.id}/addresses/${address.id}` };
}
type Scene = Awaited<ReturnType<typeof atAnAddress>>;

describe("a device's address", () => {
  test.each<[string, (scene: Scene) => Promise<unknown>]>([
    ['null', ({ staff, url }) => staff.put(url, { e911address_id: null })],
    ['unassigning', ({ staff, url }) => staff.put(url, { customer_id: null })],
    ['a move', async ({ staff, url, add }) => staff.put(url, { customer_id: (await add.customer()).id })],
    ['removing the device', ({ staff, url }) => staff.delete(url)],
    ['deleting the address', ({ staff, addressUrl }) => staff.delete(addressUrl)],
    ['deleting the customer', ({ staff, customer }) => staff.delete(`/v2/customers/${customer.id}`)],
  ])('is cleared by %s', async (_, clear) => {
    const scene = await atAnAddress();
    await clear(scene);
    expect((await scene.read()).e911address_id).toBeNull();
  });

  test("outlasts other changes, passes to a replacement, and leaves the line's E-911 alone", async () => {
    const { staff, url, address, lines } = await atAnAddress();
    await staff.put(url, { comment: 'Desk' });
    expect((await staff.post(`${url}/replace`, { mac: freshMac() })).e911address_id).toBe(address.id);
    expect((await staff.get(`/v2/phone_numbers?phone_line_id=${lines[0].id}`)).data).toMatchObject([
      { e911enabled: false },
    ]);
  });

  test("is neither another customer's nor a deleted one", async () => {
    const { staff, add, url, address, addressUrl } = await atAnAddress();
    await staff.delete(addressUrl);
    for (const { id } of [address, await add.address((await add.customer()).id)]) {
      expect((await staff.send('PUT', url, { e911address_id: id })).body.errors).toEqual({
        e911address_id: "Must be one of this customer's addresses.",
      });
    }
  });

  test('needs a customer, who can be named along with it', async () => {
    const { staff, add, customer, address } = await atAnAddress();
    const url = `/v2/devices/${(await add.device()).id}`;
    expect((await staff.send('PUT', url, { e911address_id: address.id })).status).toBe(409);
    const both = { customer_id: customer.id, e911address_id: address.id };
    expect(await staff.put(url, both)).toMatchObject(both);
  });
});
