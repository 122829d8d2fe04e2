import { addTwoStepUser } from '../identity/testing/people';
import { startStandIn } from '../numbers/carrier/telnyx/testing/standIn';
import { furnish } from '../testing/access/holdings';
import { startTestServer } from '../testing/testServer';
import { acceptsSecret, claimSecret, replaceSecret } from './secretCheck';

const [own, other] = ['a', 'b'].map((letter) => letter.repeat(32));
const standIn = await startStandIn();
afterAll(standIn.stop);
const server = await startTestServer({ env: { ...standIn.env, PATCHBAY_SECRET: own } });
const { database } = server;
const partner = await server.addPartner();
const { ids } = await furnish(partner);

const accepted = () => Promise.all([undefined, other, own].map((secret) => acceptsSecret(database, secret)));

test('data without a fingerprint takes any secret until it holds something encrypted, and then only its own', async () => {
  const { owner } = database;
  const { staff } = partner;
  const device = `/v2/devices/${ids.device_id}`;
  const line = `/v2/customers/${ids.customer_id}/phone_lines/${ids.line_id}`;
  const { key, connections } = standIn.addAccount();
  async function forgetSecrets() {
    await owner.updateTable('port_orders').set('account_pin', null).execute();
    await owner.updateTable('ports').set('sip_password', null).execute();
    await owner.deleteFrom('line_accounts').execute();
    await owner.deleteFrom('provisioning_keys').execute();
    await owner.deleteFrom('authenticators').execute();
    await owner.deleteFrom('carrier_accounts').execute();
  }

  // The port order's PIN.
  expect(await accepted()).toEqual([false, false, true]);
  for (const encryptSomething of [
    () => staff.get(`${line}/sip_credentials`),
    () => staff.post(`${device}/provisioning/renew`),
    () => staff.post(`${device}/ports/${ids.port_id}/credentials/reveal`),
    () => addTwoStepUser(partner),
    () => staff.put('/v2/partner/carrier', { api_key: key, connection_id: connections[0].id }),
  ]) {
    await forgetSecrets();
    expect(await accepted()).toEqual([true, true, true]);
    await encryptSomething();
    expect(await accepted()).toEqual([false, false, true]);
  }
  expect([await claimSecret(database, other), await claimSecret(database, own)]).toEqual([false, true]);
});

test('a new secret ends the provisioning addresses, and the same secret leaves them', async () => {
  await partner.staff.post(`/v2/devices/${ids.device_id}/provisioning/renew`);
  const keys = () => database.owner.selectFrom('provisioning_keys').select('id').execute();

  await replaceSecret(database, own);
  expect(await keys()).toHaveLength(1);

  await replaceSecret(database, other);
  expect(await keys()).toEqual([]);
  expect([await claimSecret(database, own), await claimSecret(database, other)]).toEqual([false, true]);
});
