import type { TestServer } from '../../testing/testServer';

/** A new partner with a customer whose line is on the first port of a device. */
export async function withLine(server: TestServer, fields = {}) {
  const partner = await server.addPartner();
  const { add, staff } = partner;
  const [customer, device] = [await add.customer(), await add.device()];
  const line = await add.line(customer.id, { ports: [device.ports[0].id], ...fields });
  return {
    ...partner,
    line,
    device,
    url: `/v2/customers/${customer.id}/phone_lines/${line.id}`,
    read: (embed = 'voicemail') => staff.get(`/v2/phone_lines/${line.id}?embed=${embed}`),
  };
}
