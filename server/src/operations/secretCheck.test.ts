import { furnish } from '../testing/access/holdings';
import { startTestServer } from '../testing/testServer';
import { acceptsSecret, claimSecret, replaceSecret } from './secretCheck';

const [own, other] = ['a', 'b'].map((letter) => letter.repeat(32));
const server = await startTestServer({ env: { PATCHBAY_SECRET: own } });
const { database } = server;
const partner = await server.addPartner();
const { ids } = await furnish(partner);

const accepted = () => Promise.all([undefined, other, own].map((secret) => acceptsSecret(database, secret)));

test('a database takes the first secret that it is started with, and then no other', async () => {
  expect(await accepted()).toEqual([true, true, true]);
  expect([await claimSecret(database, own), await claimSecret(database, other)]).toEqual([true, false]);
  expect(await accepted()).toEqual([false, false, true]);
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
