import { outsideNumber, reseller } from '../../proof/testing/resellers';
import { startTelnyxServer } from './testing/telnyxServer';

const server = await startTelnyxServer();
await server.addPartner();
const connected = async () => reseller(server, await server.connectedPartner());

test('Telnyx is asked about an import, and proves what the account has', async () => {
  const { account, imported, find } = await connected();
  const [owned, porting, foreign] = [outsideNumber(), outsideNumber(), outsideNumber()];
  account.own(owned);
  account.own(porting, { status: 'port-pending' });
  for (const number of [owned, porting, foreign]) await imported(number);
  await server.runJobs();
  expect([await find(owned), await find(porting), await find(foreign)]).toMatchObject([
    { proof: 'carrier' },
    { proof: 'none' },
    { proof: 'none' },
  ]);
});

test('a port that reaches Telnyx late is proven by the next hourly check, or when staff ask', async () => {
  const { account, staff, portedIn, read } = await connected();
  const [asked, left] = [await portedIn(), await portedIn()];
  const ask = () => staff.send('POST', `/v2/phone_numbers/${asked.id}/proof/carrier`);
  await server.runJobs();
  expect((await ask()).status).toBe(409);

  for (const { number } of [asked, left]) account.own(`+${number}`);
  expect((await ask()).body).toMatchObject({ is_proven: true });
  expect(await read(left.id)).toMatchObject({ is_proven: false });
  await server.runSchedules();
  expect(await read(left.id)).toMatchObject({ is_proven: true });
});

test('a sync proves the reseller’s claims, and displaces others’ without releasing them', async () => {
  const [owner, rival] = [await connected(), await connected()];
  const [claimedByBoth, claimedByRival] = [outsideNumber(), outsideNumber()];
  await owner.imported(claimedByBoth);
  await rival.imported(claimedByBoth);
  await rival.portedIn(claimedByRival);
  await server.runJobs();
  for (const number of [claimedByBoth, claimedByRival]) owner.account.own(number);

  expect(await owner.sync()).toMatchObject({ added: 1, existing: 1, unavailable: [] });
  await server.runJobs();
  expect(await rival.mail()).toHaveLength(2);
  for (const number of [claimedByBoth, claimedByRival]) {
    expect(await owner.find(number)).toMatchObject({ proof: 'carrier' });
    expect(await rival.find(number)).toBeUndefined();
  }
  expect(rival.account.requestsTo('GET /phone_numbers')).toEqual([]);
});

test('Telnyx speaks the code to an external number, and judges it', async () => {
  const { account, staff, external } = await connected();
  const { id, number } = await external();
  const enter = (code?: string) => staff.send('POST', `/v2/phone_numbers/${id}/proof/code`, { code });
  expect((await enter('12345')).status).toBe(422);

  await staff.post(`/v2/phone_numbers/${id}/proof/call`);
  expect(account.requestsTo('POST /verified_numbers')).toMatchObject([
    { body: { verification_method: 'call' } },
  ]);
  expect((await enter('0000')).status).toBe(422);
  expect((await enter(account.verifiedNumbers.codes.get(`+${number}`))).body).toMatchObject({
    proof: 'code',
  });
});

test('an external number that Telnyx has already verified needs no code', async () => {
  const { account, staff, external } = await connected();
  const { id, number } = await external();
  const ask = () => staff.send('POST', `/v2/phone_numbers/${id}/proof/carrier`);
  expect((await ask()).body.detail).toContain('Prove it with a code');
  account.verifiedNumbers.verified.add(`+${number}`);
  expect((await ask()).body).toMatchObject({ proof: 'carrier' });
});
