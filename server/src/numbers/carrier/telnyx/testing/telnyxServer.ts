import { afterAll, afterEach } from '@jest/globals';
import { startTestServer } from '../../../../testing/testServer';
import { noCarrier } from '../../noCarrier';
import { startStandIn } from './standIn';

/** The API as it is outside the demo, with the stand-in for Telnyx. */
export async function startTelnyxServer() {
  const standIn = await startStandIn();
  const server = await startTestServer({ carrier: noCarrier, env: standIn.env });
  afterAll(standIn.stop);
  afterEach(async () => void (await server.database.owner.deleteFrom('jobs').execute()));

  let issued = 0;
  const freshNumber = () => `+1512${2_000_000 + issued++}`;

  /** A partner with an account of its own, which has three numbers on offer. */
  async function connectedPartner() {
    const partner = await server.addPartner();
    const account = standIn.addAccount();
    const forSale = [freshNumber(), freshNumber(), freshNumber()];
    account.forSale = [...forSale];
    const connection_id = account.connections[0].id;
    await partner.staff.put('/v2/partner/carrier', { api_key: account.key, connection_id });

    async function sync() {
      await partner.staff.post('/v2/partner/carrier/sync');
      await server.runJobs();
      return (await partner.staff.get('/v2/partner/carrier')).sync;
    }

    /** A number in inventory, and the account's record of it. */
    async function ownedNumber(fields = {}) {
      const record = account.own(freshNumber(), fields);
      await sync();
      const { data } = await partner.staff.get(`/v2/phone_numbers?number=${record.phone_number.slice(1)}`);
      return { id: data[0].id, record };
    }

    const buy = (phone_number: string) => partner.staff.send('POST', '/v2/phone_numbers', { phone_number });
    const read = (id: string) => partner.staff.get(`/v2/phone_numbers/${id}`);
    const mail = async () => server.mailTo((await partner.staff.get('/v2/me')).email);
    return { ...partner, account, forSale, sync, ownedNumber, buy, read, mail };
  }

  return { ...server, standIn, freshNumber, connectedPartner };
}
