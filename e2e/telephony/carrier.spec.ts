// The carrier refuses what Telnyx refuses, and any refusal fails the test that caused it.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { apiAs } from './support/api';
import { Carrier, outside, outsideTone } from './support/Carrier';
import { Switch } from './support/Switch';
import { expect, inEffect, register, test } from './support/test';

test("a withheld number, and a forwarded call from a colleague or from nobody, all show a number of the account's", async ({
  seat,
  world: { staff, carrier },
}) => {
  const [ann, bob] = [await seat(), await seat()];
  for (const [extension, { id, customer_id }] of [
    ['201', ann],
    ['202', bob],
  ] as const)
    await staff.post(`/v2/customers/${customer_id}/extensions`, {
      extension,
      display_name: 'Desk',
      phone_line_id: id,
    });
  await bob.set('call_forwarding', { always_enabled: true, always: outside.answers });
  const phone = await ann.plugIn();
  const call = async (keys: string) => {
    phone.dial(keys);
    await phone.next('CALL_ESTABLISHED');
    await phone.hangUp();
  };

  await call('202');
  await ann.set('', { outbound_caller_id_mode: 'blocked_number' });
  await call(outside.answers);
  await carrier.call(bob.number, { from: 'anonymous' });
  await expect
    .poll(() => carrier.calls)
    .toEqual([
      `+${ann.number} > ${outside.answers}`,
      `+${ann.number} > ${outside.answers} withheld`,
      `+${bob.number} > ${outside.answers} withheld`,
    ]);
  const [forwarded] = await bob.calls();
  expect(await bob.legsOf(forwarded)).toMatchObject([
    { reason: 'forward', phone_line_id: bob.id, through_carrier: true, answered_at: expect.any(String) },
  ]);
});

test("the carrier does refuse a number that is not the account's", async ({ seat, world: { carrier } }) => {
  const line = await seat();
  await carrier.sell(line.number, 'rival');
  const phone = await line.plugIn();
  phone.dial(outside.answers);
  await phone.next('CALL_CLOSED');
  expect(carrier.refused.splice(0)).toEqual([`D51 +${line.number}`]);
});

test('a caller to an unplugged phone hears ringing, and reaches voicemail', async ({
  seat,
  world: { carrier },
}) => {
  const line = await seat();
  await line.set('voicemail', { pickup_timeout: 7, skip_greeting: true });
  (await line.plugIn()).unplug();
  await carrier.call(line.number);
  await expect.poll(line.status).toMatchObject({ call: { callstate: 'active' } });
});

test("a call to the trunk's own contact goes by its To", async ({ seat, world: { carrier } }) => {
  const line = await seat();
  const phone = await line.plugIn();
  const socket = createSocket('udp4').bind(5070, '127.0.0.2');
  await once(socket, 'listening');
  const invite = [
    `INVITE ${await carrier.contactOf('reseller')} SIP/2.0`,
    'Via: SIP/2.0/UDP 127.0.0.2:5070;branch=z9hG4bK-contact',
    'From: <sip:+13125550142@127.0.0.2>;tag=1',
    `To: <sip:${line.number}@127.0.0.2>`,
    'Call-ID: to-the-contact',
    'CSeq: 1 INVITE',
    'Contact: <sip:127.0.0.2:5070>',
    'Content-Length: 0',
  ];
  socket.send(`${invite.join('\r\n')}\r\n\r\n`, 5060, '127.0.0.1');
  await phone.next('CALL_INCOMING').finally(() => socket.close());
  await line.set('', { status: 'disabled' });
  await phone.next('CALL_CLOSED');
});

test('a caller who is held hears music', async ({ seat }) => {
  const [caller, line] = [await seat(), await seat()];
  const [callersPhone, phone] = [await caller.plugIn(), await line.plugIn()];
  callersPhone.dial(line.number);
  await phone.answer();
  phone.command('hold');
  await callersPhone.hearsMusic();
});

/** A line of the demo's second reseller, on a number that it only claims. */
async function rivalsLine(url: string, number: string) {
  const rival = await apiAs(url, 'rival@demo.example');
  await rival.post('/v2/imports/numbers', Buffer.from(`number\n${number}`));
  const [claim] = (await rival.get(`/v2/phone_numbers?number=${number}`)).data;
  const customer = await rival.post('/v2/customers', {
    first_name: 'Rae',
    last_name: 'Rival',
    email: `${number}@rival.example`,
  });
  const { id } = await rival.post(`/v2/customers/${customer.id}/phone_lines`, {
    mode: 'voice',
    primary_number_id: claim.id,
  });
  const login = async () => {
    const { primary_server, port, user_id, password } = await rival.get(
      `/v2/customers/${customer.id}/phone_lines/${id}/sip_credentials`,
    );
    return { server: `${primary_server}:${port}`, username: user_id, password };
  };
  const { entity_id: partner_id } = await rival.get('/v2/me');
  return { rival, id, login, partner_id, home: `/operator/v1/partners/${partner_id}/home` };
}

test("a reseller's own trunk carries its calls and 911, and an address alone does not reach its claims", async ({
  world,
}) => {
  const { portal, carrier, operator } = world;
  const number = '19193000001';
  const { login, home, partner_id } = await rivalsLine(portal.url, number);
  await operator.put(home, { trunk: Carrier.addressOf('rival') });
  const phone = await register(await login(), 400);
  try {
    await expect.poll(() => carrier.contactOf('rival')).toBeDefined();
    await carrier.call(number);
    expect(await carrier.ending()).not.toBe('ANSWER');
    expect(phone.hasRung).toBe(false);

    await carrier.sell(number, 'rival');
    await carrier.call(number);
    await phone.answer();
    await phone.hangUp();
    carrier.calls.length = 0;
    phone.dial('911');
    await phone.hears(outsideTone);
    await phone.hangUp();
    await operator.post('/operator/v1/unproven_numbers/vouch', { partner_id, numbers: [number] });
    await inEffect();
    phone.dial(outside.answers);
    await phone.next('CALL_ESTABLISHED');
    expect(carrier.calls).toEqual(['911', outside.answers].map((to) => `+${number} > ${to} by rival`));
    await phone.hangUp();

    // Nothing answers at this address, so 911 goes on to the switch's own trunk.
    await operator.put(home, { trunk: 'sip:127.0.0.8' });
    await inEffect();
    phone.dial('911');
    await expect.poll(() => carrier.calls.at(-1), { timeout: 15_000 }).toBe(`+${number} > 911`);
  } finally {
    await phone.switchOff();
    await operator.put(home, { trunk: null });
  }
});

test("a second switch serves its own reseller, and neither takes the other's phones offline", async ({
  seat,
  world,
}) => {
  const { portal, operator } = world;
  const [first, second] = [
    await rivalsLine(portal.url, '19193000002'),
    await rivalsLine(portal.url, '19193000003'),
  ];
  const { token } = await operator.put('/operator/v1/switches/east', { sip_server: '127.0.0.3' });
  const east = new Switch(portal, {
    PATCHBAY_URL: portal.url,
    PATCHBAY_SWITCH_TOKEN: token,
    PATCHBAY_DATA_DIR: `${portal.dataDir}/east`,
    PATCHBAY_SIP_LISTEN: '127.0.0.3',
    PATCHBAY_TRUNK: '',
  });
  const line = await seat();
  await line.plugIn();
  await operator.put(first.home, { switch: 'east' });
  await east.run();
  const phones = [];
  try {
    for (const { login } of [first, second]) phones.push(await register(await login(), 400));
    phones[0].dial('19193000003');
    await phones[1].answer();
    await expect
      .poll(() => first.rival.get(`/v2/phone_lines/${first.id}`))
      .toMatchObject({ is_registered: true, state: 'live_call' });
    expect(await line.status()).toMatchObject({ state: 'registered' });
    expect(await first.rival.get('/v2/partner/switch')).toMatchObject({ state: 'ok' });
  } finally {
    await Promise.all(phones.map((phone) => phone.switchOff()));
    await east.signal('SIGTERM');
    await operator.put(first.home, { switch: 'default' });
  }
});
