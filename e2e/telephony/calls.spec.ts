import { setTimeout as sleep } from 'node:timers/promises';
import { outside, outsideTone } from './support/Carrier';
import { Phone } from './support/Phone';
import { expect, inEffect, test } from './support/test';
import { secondsOfTone } from './support/tones';

test('two phones register and talk, and the call is live, then logged with its duration and recording', async ({
  seat,
  world,
}) => {
  const [ann, bob] = [await seat(), await seat()];
  await bob.set('', { record_inbound: true });
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];
  expect(await bob.status()).toMatchObject({ last_network_ip: '127.0.0.1', last_network_proto: 'udp' });
  expect((await world.staff.get(`/v2/devices/${bob.device_id}/ports`)).data).toContainEqual(
    expect.objectContaining({ user_agent: expect.stringContaining('baresip') }),
  );

  annsPhone.dial(bob.number.slice(1));
  await sleep(2500);
  expect(await bobsPhone.answer()).toContain(ann.number);
  const answeredAt = Date.now();
  await Promise.all([annsPhone.hears(bobsPhone.tone), bobsPhone.hears(annsPhone.tone), sleep(3000)]);
  await expect.poll(bob.status).toMatchObject({ state: 'live_call' });
  await annsPhone.hangUp();
  const seconds = (Date.now() - answeredAt) / 1000;

  await expect
    .poll(bob.calls)
    .toMatchObject([{ result: 'connected', codec: 'PCMU', recording_id: expect.any(String) }]);
  const [[placed], [received]] = [await ann.calls(), await bob.calls()];
  expect(placed).toMatchObject({
    action: 'placed',
    direction: 'local',
    to_number: bob.number,
    recording_id: null,
  });
  expect(Math.abs(placed.duration - seconds)).toBeLessThan(1.5);
  const recording = await world.customer.get(`/v2/call_logs/${received.id}/recording`);
  expect(secondsOfTone(recording, annsPhone.tone)).toBeGreaterThan(1);
});

test('a call goes out by speed dial, but not abroad, and a busy number is logged as busy', async ({
  seat,
  world,
}) => {
  const line = await seat();
  await line.set('speed_dial', { rules: [{ code: '7', number: outside.answers }] });
  const phone = await line.plugIn();

  phone.dial('007');
  await phone.hears(outsideTone);
  await phone.hangUp();
  for (const [keys, status] of [
    ['011442079460123', '403'],
    [outside.busy, '486'],
  ]) {
    phone.dial(keys);
    expect((await phone.next('CALL_CLOSED')).param).toContain(status);
  }
  expect(world.carrier.calls).toEqual([outside.answers, outside.busy].map((to) => `+${line.number} > ${to}`));
  await expect
    .poll(line.calls)
    .toMatchObject([
      { result: 'connected', sip_to_user: '007' },
      { result: 'international_disabled' },
      { result: 'busy' },
    ]);
});

test('do not disturb and blocking keep the phone from ringing, from the next call on', async ({
  seat,
  world: { carrier, staff },
}) => {
  const line = await seat();
  await line.set('voicemail', { status: 'disabled' });
  const phone = await line.plugIn();

  await line.set('', { do_not_disturb: true });
  await carrier.call(line.number);
  expect(await carrier.ending()).toBe('BUSY');
  await line.set('', { do_not_disturb: false });
  await staff.post(`${line.path}/call_blocking`, { phone_number: '(312) 555-0142' });
  await inEffect();
  await carrier.call(line.number);
  await carrier.ending();
  expect(phone.hasRung).toBe(false);

  await carrier.call(line.number, { from: '+13125550143' });
  expect(await phone.answer()).toContain('13125550143');
  await phone.hangUp();
  await expect
    .poll(line.calls)
    .toMatchObject([
      { result: 'rejected' },
      { result: 'blocked', sip_code: 603 },
      { result: 'connected', from_name: 'ADA & CO' },
    ]);
});

test('each of the four forwardings takes the call when it should', async ({ seat, world: { carrier } }) => {
  const line = await seat();
  const to = {
    always: '+12125550161',
    busy: '+12125550162',
    no_answer: '+12125550163',
    offline: '+12125550164',
  };
  await line.set('voicemail', { pickup_timeout: 2 });
  await line.set('call_forwarding', {
    ...to,
    busy_enabled: true,
    no_answer_enabled: true,
    offline_enabled: true,
  });
  const phone = await line.plugIn();

  async function expectForwarded(rule: keyof typeof to, meanwhile = async () => undefined) {
    carrier.calls.length = 0;
    await carrier.call(line.number);
    await meanwhile();
    await expect.poll(() => carrier.calls).toEqual([`+13125550142 > ${to[rule]}`]);
    await expect.poll(line.status).toMatchObject({ call: { callstate: 'active' } });
    await carrier.hangUp();
    await expect
      .poll(async () => (await line.calls()).at(-1))
      .toMatchObject({ result: 'connected', action: 'forwarded', destination_number: to[rule].slice(1) });
  }

  await expectForwarded('busy', () => phone.next('CALL_INCOMING').then(() => phone.hangUp()));
  await expectForwarded('no_answer');
  await line.set('call_forwarding', { always_enabled: true });
  phone.forget();
  await expectForwarded('always');
  expect(phone.hasRung).toBe(false);
  await line.set('call_forwarding', { always_enabled: false });
  await phone.switchOff();
  await expectForwarded('offline');
});

test('*72 and *73 turn forwarding on and off', async ({ seat, world }) => {
  const line = await seat();
  const phone = await line.plugIn();
  const forwarding = async () =>
    (await world.staff.get(`/v2/phone_lines/${line.id}?embed=call_forwarding`)).call_forwarding;

  for (const [keys, always_enabled] of [
    ['*722125550170', true],
    ['*73', false],
  ] as const) {
    phone.dial(keys);
    await phone.next('CALL_ESTABLISHED');
    await phone.next('CALL_CLOSED');
    await expect.poll(forwarding).toMatchObject({ always_enabled, always: outside.answers });
  }
});

test('follow-me passes over whoever answers without pressing 1', async ({ seat, world: { carrier } }) => {
  const [caller, line] = [await seat(), await seat()];
  const destinations = [
    { phone_number: outside.answers, confirm: true },
    { phone_number: outside.confirms, confirm: true, delay: 5 },
  ];
  await line.set('follow_me', { enabled: true, line_initial_ring: 0, destinations });
  const phone = await caller.plugIn();

  phone.dial(line.number);
  await expect.poll(() => carrier.calls).toEqual([`+${caller.number} > ${outside.answers}`]);
  await phone.next('CALL_ESTABLISHED');
  expect(carrier.calls).toEqual([outside.answers, outside.confirms].map((to) => `+${caller.number} > ${to}`));
  await phone.hears(outsideTone);
});

test('follow-me stops at a busy destination, unless it is told to ignore that', async ({
  seat,
  world: { carrier },
}) => {
  const line = await seat();
  const destinations = [{ phone_number: outside.busy }, { phone_number: outside.answers, delay: 5 }];
  await line.set('follow_me', {
    enabled: true,
    ignore_busy: false,
    no_answer_destination: 'busy',
    destinations,
  });
  await carrier.call(line.number);
  expect(await carrier.ending()).toBe('BUSY');
  expect(carrier.calls).toHaveLength(1);

  await line.set('follow_me', { ignore_busy: true });
  await carrier.call(line.number);
  await expect.poll(line.status).toMatchObject({ call: { callstate: 'active' } });
  expect(carrier.calls.at(-1)).toContain(outside.answers);
});

test('a reissued password locks the old one out, and the new one works', async ({ seat, world }) => {
  const line = await seat();
  const old = await line.plugIn();
  await world.staff.post(`${line.path}/sip_credentials/reissue`);
  await expect.poll(() => old.output).toContain('Event: check-sync;reboot=false');
  const renewed = await line.plugIn();
  expect(renewed.account.password).not.toBe(old.account.password);

  old.dial(outside.answers);
  await old.next('CALL_CLOSED');
  const again = await Phone.start(old.account, 400);
  await again.next('REGISTER_FAIL').finally(() => again.switchOff());
  expect(world.carrier.calls).toEqual([]);
});

test('nobody becomes the trunk by taking its name', async ({ seat, world: { carrier } }) => {
  const line = await seat();
  const phone = await line.plugIn();
  const impostor = await Phone.start({ server: '127.0.0.1:5060', username: 'trunk', password: 'guess' }, 400);
  try {
    impostor.dial(line.number);
    await impostor.next('CALL_CLOSED');
    // The trunk is never asked for a password.
    await expect.poll(() => impostor.output).toMatch(/SIP\/2\.0 401 (?:.+\r?\n)+CSeq: \d+ INVITE/);
  } finally {
    await impostor.switchOff();
  }
  expect(phone.hasRung).toBe(false);

  // Records arrive in order, so one of the impostor's would come before this.
  await carrier.call(line.number);
  expect(await phone.answer()).toContain('13125550142');
  await phone.hangUp();
  await expect.poll(line.calls).toMatchObject([{ result: 'connected', from_name: 'ADA & CO' }]);
});

test("reboot and re-sync reach the phone as its brand's NOTIFY", async ({ seat, world }) => {
  const line = await seat();
  const phone = await line.plugIn();
  for (const [command, event] of [
    ['resync', 'reboot=false'],
    ['reboot', 'reboot=true'],
  ]) {
    await world.staff.post(`/v2/devices/${line.device_id}/control/${command}`);
    await expect.poll(() => phone.output).toContain(`Event: check-sync;${event}`);
  }
});
