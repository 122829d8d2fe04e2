import { randomUUID } from 'node:crypto';
import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';
import {
  callFromOutside,
  env,
  operatorToken,
  outsideNumber,
  reseller,
  storedBeforeProof,
} from './testing/resellers';

const server = await startTestServer({ env });
const operator = server.client(operatorToken);
const agent = server.client(switchToken);
const newReseller = async () => reseller(server, await server.addPartner());
const vouch = (partner_id: string, ...numbers: string[]) =>
  operator.send('POST', '/operator/v1/unproven_numbers/vouch', { partner_id, numbers });

const first = await newReseller();
const early = [await first.line(await first.imported()), await first.line(await first.portedIn())];
const earlyExternal = await first.external();
const [partner, rival] = [await newReseller(), await newReseller()];
const trunk = { mode: 'sip_trunk', call_paths: 10 };
const [partners, rivals] = [await partner.line(undefined, trunk), await rival.line(undefined, trunk)];

const toCarrier = (number: string) => ({ targets: [{ number }] });
const rings = ({ username }: { username: string }) => ({ targets: [{ line: username }] });
const notInService = { type: 'reject', code: 404 };

test('what the only reseller brought in is proven, and a second one cuts nothing off', async () => {
  for (const line of early) {
    expect(await first.find(line.number)).toMatchObject({ is_proven: true, proof: 'only_reseller' });
    expect(await callFromOutside(server, line.number)).toMatchObject(rings(line));
    expect(await rivals.dial(line.number)).toMatchObject(rings(line));
  }
  expect(earlyExternal.is_proven).toBe(false);
});

describe.each(['imported', 'portedIn'] as const)('a number that is %s on a reseller’s word', (way) => {
  test('takes its own calls, and neither others’ nor those from outside', async () => {
    const claimed = await rival.line(await rival[way]());
    expect(await rivals.dial(claimed.number)).toMatchObject(rings(claimed));
    expect(await partners.dial(claimed.number)).toMatchObject(toCarrier(claimed.number));
    expect(await callFromOutside(server, claimed.number)).toMatchObject(notInService);
  });

  test('does not swallow calls while it lies in inventory', async () => {
    const number = `+${(await rival[way]()).number}`;
    expect(await partners.dial(number)).toMatchObject(toCarrier(number));
  });

  test('keeps nobody from bringing it in, even once it is deleted and aging', async () => {
    const claimed = await rival.line(await rival[way]());
    expect(await partner.imported(claimed.number)).toMatchObject({ is_proven: false });
    await rival.staff.delete(`/v2/phone_numbers/${claimed.number_id}`);
    expect(await first.portedIn(claimed.number)).toMatchObject({ status: 'reseller_inventory' });
  });
});

test('a forwarding reaches the claims of the reseller that forwards, whoever calls', async () => {
  const claimed = await rival.line(await rival.imported());
  const [away, following, home] = [await partner.line(), await partner.line(), await rival.line()];
  for (const line of [away, home])
    await line.set({ always_enabled: true, always: claimed.number }, '/call_forwarding');
  await following.set(
    { enabled: true, line_initial_ring: 0, destinations: [{ phone_number: claimed.number }] },
    '/follow_me',
  );
  expect(await rivals.dial(away.number)).toMatchObject(toCarrier(claimed.number));
  expect(await rivals.dial(following.number)).toMatchObject(toCarrier(claimed.number));
  expect(await partners.dial(home.number)).toMatchObject(rings(claimed));
});

test('a claim is shown only to 911', async () => {
  const claimed = await rival.line(await rival.imported());
  for (const to of ['2125550100', partners.number])
    expect((await claimed.dial(to)).caller_id.number).toBe('anonymous');
  expect((await claimed.dial('911')).caller_id.number).toBe(claimed.number);
  expect(await claimed.read()).toMatchObject({ may_present_number: false });

  await claimed.set({ outgoing_fax_web_enabled: true });
  await rival.staff.post(`/v2/phone_lines/${claimed.id}/fax/messages?to=2125550100`, Buffer.from('Hello'));
  expect((await agent.get('/switch/v1/commands')).commands).toMatchObject([{ type: 'send_fax', from: null }]);
});

test('a call to a claimed number is logged only for those whom it reached', async () => {
  const [onLine, onGroup] = [await rival.line(await rival.imported()), await rival.imported()];
  await rival.staff.post(`/v2/phone_numbers/${onGroup.id}/assign`, { customer_id: rival.customer.id });
  const group = { extension: '600', display_name: 'Sales', number_ids: [onGroup.id] };
  await rival.staff.post(`/v2/customers/${rival.customer.id}/ring_groups`, group);

  for (const to of [onLine.number, `+${onGroup.number}`]) {
    const started = { type: 'call.started', at: new Date().toISOString(), to };
    const callers = [
      { endpoint: partners.username, from: partners.number },
      { endpoint: 'trunk', from: '+13125550100' },
      { endpoint: rivals.username, from: rivals.number },
    ];
    await agent.post(
      '/switch/v1/events',
      callers.map((caller) => ({ ...started, ...caller, id: randomUUID(), call_id: randomUUID() })),
    );
    const logOf = async ({ staff }: typeof rival) =>
      (await staff.get(`/v2/cdr?to_number=${to.slice(1)}`)).data.map(({ from_number }) => `+${from_number}`);
    expect(await logOf(rival)).toEqual([rivals.number, rivals.number]);
    expect(await logOf(partner)).toEqual([partners.number]);
  }
});

test('buying a number displaces a claim on it, and the claimant is told', async () => {
  const number = `+${await partner.add.numberForSale()}`;
  const claimed = await rival.line(await rival.imported(number));
  expect(await partner.add.numberForSale()).toBe(number.slice(1));
  const bought = await partner.line(await partner.staff.post('/v2/phone_numbers', { phone_number: number }));
  expect(await rivals.dial(number)).toMatchObject(rings(bought));

  expect((await rival.mail()).at(-1)).toMatchObject({
    subject: expect.stringContaining('Number removed'),
    text: expect.stringContaining('Its line now has no primary number'),
  });
  expect(await rival.find(number)).toBeUndefined();
  expect(await claimed.read()).toMatchObject({ primary_number_id: null });
  const again = await rival.staff.send('POST', '/v2/imports/numbers', Buffer.from(`number\n${number}`));
  expect(JSON.stringify(again.body)).toContain('already taken');
});

test('the simulated carrier confirms nothing that it did not sell', async () => {
  const { id } = await rival.imported(`+${await rival.add.numberForSale('state=CA')}`);
  expect(await rival.staff.send('POST', `/v2/phone_numbers/${id}/proof/carrier`)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('does not have') },
  });
});

test('an earlier number keeps outside calls and caller id, until another reseller proves it', async () => {
  const number = await rival.imported();
  await storedBeforeProof(server, number);
  const line = await rival.line(number);
  const disputed = await partner.line(await partner.imported(line.number));
  expect(await callFromOutside(server, line.number)).toMatchObject(rings(line));
  expect((await line.dial('2125550100')).caller_id.number).toBe(line.number);
  expect(await early[0].dial(line.number)).toMatchObject(toCarrier(line.number));

  await vouch(partner.partnerId, line.number);
  expect(await callFromOutside(server, line.number)).toMatchObject(rings(disputed));
  expect((await line.dial('2125550100')).caller_id.number).toBe('anonymous');
});

test('the operator lists unproven numbers, and vouches for all that are named or none', async () => {
  const { partnerId, imported, line } = await newReseller();
  const claimed = await line(await imported());
  const list = async () => (await operator.get(`/operator/v1/unproven_numbers?partner_id=${partnerId}`)).data;
  expect((await vouch(partnerId, claimed.number, outsideNumber())).status).toBe(409);
  expect(await list()).toMatchObject([{ number: claimed.number.slice(1), proof: 'none' }]);

  expect((await vouch(partnerId, claimed.number)).body).toEqual({ proven: 1 });
  expect(await list()).toEqual([]);
  expect(await callFromOutside(server, claimed.number)).toMatchObject(rings(claimed));
  expect(await partners.dial(claimed.number)).toMatchObject(rings(claimed));
});

test('of two resellers that are vouched for, the first keeps the number', async () => {
  const number = outsideNumber();
  for (const { imported } of [partner, rival]) await imported(number);
  expect((await vouch(partner.partnerId, number)).status).toBe(200);
  expect((await vouch(rival.partnerId, number)).body.detail).toContain('Another reseller has proven');
});
