import { startTestServer } from '../testing/testServer';

const server = await startTestServer();

test("a second reseller cannot open, find or count the first one's customer", async () => {
  const { staff, add } = await server.addPartner();
  const rival = (await server.addPartner('Rival Voice')).staff;
  const counts = () =>
    Promise.all(
      ['customers', 'devices', 'phone_numbers', 'phone_lines'].map((name) => rival.get(`/v2/${name}/stats`)),
    );
  const countsBefore = await counts();

  const customer = await add.customer();
  const device = await add.device();
  const line = await add.line(customer.id, { ports: [device.ports[0].id] });

  for (const path of [
    `customers/${customer.id}`,
    `phone_lines/${line.id}`,
    `phone_numbers/${line.primary_number_id}`,
  ]) {
    expect((await staff.send('GET', `/v2/${path}`)).status).toBe(200);
    expect((await rival.send('GET', `/v2/${path}`)).status).toBe(404);
  }
  for (const q of [line.number, device.mac, customer.email]) {
    const hits = async (client) => Object.values(await client.get(`/v2/search?q=${q}`)).flat();
    expect(await hits(staff)).not.toEqual([]);
    expect(await hits(rival)).toEqual([]);
  }
  expect(await counts()).toEqual(countsBefore);
});
