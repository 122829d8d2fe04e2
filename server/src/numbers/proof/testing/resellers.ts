import type { TestPartner, TestServer } from '../../../testing/testServer';
import { switchToken } from '../../../switch/testing/phones';
import { inDays, newPortIn } from '../../../testing/orders';

export const operatorToken = 'the-operator-who-vouches-for-numbers';
export const env = { PATCHBAY_SWITCH_TOKEN: switchToken, PATCHBAY_OPERATOR_TOKEN: operatorToken };

let issued = 0;

/** One that the simulated carrier does not sell. */
export const outsideNumber = () => `+1919${3_000_000 + issued++}`;

/** A reseller with one customer, and the ways in which it comes by numbers. */
export async function reseller<Partner extends TestPartner>(server: TestServer, partner: Partner) {
  const { staff, add } = partner;
  const customer = await add.customer();
  const agent = server.client(switchToken);
  const find = async (number: string) =>
    (await staff.get(`/v2/phone_numbers?number=${number.slice(1)}`)).data[0];

  async function imported(number = outsideNumber()) {
    await staff.post('/v2/imports/numbers', Buffer.from(`number\n${number}`));
    return find(number);
  }

  async function portedIn(number = outsideNumber()) {
    const { id } = await staff.post('/v2/port_orders', { ...newPortIn(), numbers: [number] });
    await staff.put(`/v2/port_orders/${id}`, { status: 'confirmed', confirmed_date: inDays(0) });
    await staff.put(`/v2/port_orders/${id}`, { status: 'completed' });
    return find(number);
  }

  const external = (phone_number = outsideNumber()) =>
    staff.post(`/v2/customers/${customer.id}/external_numbers`, { phone_number });

  /** With a softphone. Without a number it gets a bought one. */
  async function line(number?: { id: string }, fields = {}) {
    const made = await add.line(customer.id, { ...(number && { primary_number_id: number.id }), ...fields });
    const url = `/v2/customers/${customer.id}/phone_lines/${made.id}`;
    const { user_id: username } = await staff.get(`${url}/sip_credentials`);
    return {
      id: made.id,
      number_id: made.primary_number_id,
      number: `+${made.number}`,
      url,
      username,
      set: (changes: object, part = '') => staff.put(url + part, changes),
      read: () => staff.get(`/v2/phone_lines/${made.id}`),
      dial: async (to: string) =>
        (await agent.post('/switch/v1/route', { call_id: 'new', endpoint: username, from: '', to })).steps[0],
    };
  }

  const mail = async () => server.mailTo((await staff.get('/v2/me')).email);
  return { ...partner, customer, find, imported, portedIn, external, line, mail };
}

export async function callFromOutside(server: TestServer, to: string) {
  const call = { call_id: 'new', endpoint: 'trunk', from: '+13125550100', to };
  return (await server.client(switchToken).post('/switch/v1/route', call)).steps[0];
}

export async function storedBeforeProof({ database }: TestServer, { id }: { id: string }) {
  await database.owner
    .updateTable('phone_numbers')
    .set({ proof: 'predates_proof' })
    .where('id', '=', id)
    .execute();
}
