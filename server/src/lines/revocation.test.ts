import { freshMac } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { withLine } from './testing/withLine';

const switchToken = 'the-switch-of-the-tests-of-logins';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);

test.each([
  ['deleting the customer', [], ({ staff, line }) => staff.delete(`/v2/customers/${line.customer_id}`)],
  ['deleting the line', [], ({ staff, url }) => staff.delete(url)],
  ['removing the phone', ['line'], ({ staff, device }) => staff.delete(`/v2/devices/${device.id}`)],
  [
    'unassigning the phone',
    ['line'],
    ({ staff, device }) => staff.put(`/v2/devices/${device.id}`, { customer_id: null }),
  ],
  [
    'replacing the phone',
    ['line'],
    ({ staff, device }) =>
      staff.post(`/v2/devices/${device.id}/replace`, { mac: freshMac(), model_id: device.model_id }),
  ],
])('after %s, the switch hears that only these logins are left: %j', async (_act, left, act) => {
  const partner = await withLine(server);
  const { staff, device, url } = partner;
  const logins = {
    line: (await staff.get(`${url}/sip_credentials`)).user_id,
    port: (await staff.post(`/v2/devices/${device.id}/ports/${device.ports[0].id}/credentials/reveal`))
      .username,
  };
  const knownIn = ({ accounts }) =>
    Object.keys(logins).filter((kind) => accounts.some(({ username }) => username === logins[kind]));
  const before = await agent.get('/switch/v1/accounts');
  expect(knownIn(before)).toEqual(['line', 'port']);

  await act(partner);
  expect(knownIn(await agent.get(`/switch/v1/accounts?since=${before.version}`))).toEqual(left);
});
