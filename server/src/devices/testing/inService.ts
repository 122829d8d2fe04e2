import type { TestServer } from '../../testing/testServer';

/** A new partner with a customer whose device has a line on each of these ports. */
export async function inService(server: TestServer, { model = 'HT802', portNumbers = [1] } = {}) {
  const partner = await server.addPartner();
  const { add, staff } = partner;
  const customer = await add.customer();
  const device = await add.device({ model_id: (await add.model(model)).id });
  const lines = [];
  for (const number of portNumbers) {
    lines.push(await add.line(customer.id, { ports: [device.ports[number - 1].id] }));
  }
  const url = `/v2/devices/${device.id}`;
  const portUrl = (number = 1) => `${url}/ports/${device.ports[number - 1].id}`;
  return {
    ...partner,
    customer,
    device,
    lines,
    url,
    portUrl,
    read: () => staff.get(`${url}?embed=ports`),
    reveal: (number = 1) => staff.post(`${portUrl(number)}/credentials/reveal`),
  };
}

/** Whether any port, of any partner, still has this SIP username. */
export async function accountExists({ database }: TestServer, username: string) {
  const ports = database.owner.selectFrom('ports').select('id').where('sip_username', '=', username);
  return (await ports.execute()).length > 0;
}
