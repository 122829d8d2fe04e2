import { setTimeout as sleep } from 'node:timers/promises';
import { BarePhone } from './support/BarePhone';
import { outside, outsideTone } from './support/Carrier';
import { newOffice } from './support/office';
import { expect, inEffect, test } from './support/test';
import { secondsOfTone } from './support/tones';

test('the Advanced tab decides where a phone is reached, whether it is pinged, and for how long it is registered', async ({
  seat,
}) => {
  const [usual, trusting] = [await seat(), await seat()];
  await trusting.set('', {
    sip_force_contact: false,
    sip_sticky_contact: false,
    sip_force_ping: false,
    sip_force_expires: true,
    sip_force_expires_value: 900,
  });
  const seen = [];
  for (const line of [trusting, usual]) {
    const account = await line.provisioned();
    const [phone, elsewhere] = [await BarePhone.start(account), await BarePhone.start(account)];
    phone.statedPort = elsewhere.port;
    await expect.poll(() => phone.register()).toBe(200);
    // An account's very first ping may take a minute, but that of a later registration comes at once.
    await inEffect();
    await phone.register(0);
    await inEffect();
    await phone.register();
    const expires = Number(/^Expires: (\d+)/m.exec(phone.answer)[1]);
    await expect.poll(line.status).toMatchObject({ state: 'registered' });
    const isReachedAt = (await line.status()).last_network_port === phone.port ? 'actual' : 'stated';
    const audio = await phone.whereAudioGoes('*73');
    seen.push({
      expires,
      isReachedAt,
      audio,
      get isPinged() {
        return phone.pings + elsewhere.pings > 0;
      },
    });
  }
  await expect
    .poll(() => seen)
    .toEqual([
      { expires: 900, isReachedAt: 'stated', audio: 'stated', isPinged: false },
      { expires: 300, isReachedAt: 'actual', audio: 'actual', isPinged: true },
    ]);
});

test('with bypass a phone is given the address of the carrier, and hears it from there', async ({
  seat,
  world: { carrier },
}) => {
  const line = await seat();
  await line.set('', { sip_media_handling: 'bypass' });
  const phone = await line.plugIn();
  const offersOfCarrier = () => phone.output.match(/^m=audio 2[12]\d{3} /gm)?.length ?? 0;

  phone.dial(outside.answers);
  await expect.poll(offersOfCarrier).toBeGreaterThan(0);
  await phone.hears(outsideTone);
  await phone.hangUp();

  phone.output = '';
  await carrier.call(line.number);
  await phone.answer();
  await expect.poll(offersOfCarrier).toBeGreaterThan(0);
  await carrier.untilAnswered();

  // What it transfers has no end that bypasses, and comes back to the switch's ports.
  await phone.transfer(outside.answers);
  await expect.poll(() => carrier.callsUp()).toBe(2);
  await inEffect();
  await expect
    .poll(async () => (await carrier.audioPorts()).map((port) => port < 20_000))
    .toEqual([true, true]);
});

test("a virtual number rings differently, and its caller hears the region's tone", async ({
  seat,
  world,
}) => {
  const office = await newOffice(world, seat);
  const [ann, caller] = [await office.seat('101', 'Ann'), await seat()];
  const second = await office.number();
  await world.staff.post(`/v2/phone_numbers/${second.id}/assign`, {
    customer_id: ann.customer_id,
    phone_line_id: ann.id,
  });
  const [annsPhone, phone] = [await ann.plugIn(), await caller.plugIn()];

  phone.dial(ann.number);
  await annsPhone.next('CALL_INCOMING');
  await phone.hangUp();
  expect(annsPhone.output).not.toContain('Alert-Info');

  await ann.set('', { ringback_region: 'ES' });
  phone.dial(second.number);
  await expect.poll(() => annsPhone.output).toContain('Alert-Info: <http://127.0.0.1/Bellcore-dr2>');
  await phone.hears(425);
});

test('a recording that is announced has both parties, whichever numbers their packets start with', async ({
  seat,
  world: { staff },
}) => {
  const line = await seat();
  await line.set('', { record_outbound: true });
  const phone = await line.plugIn();
  for (let made = 1; made <= 6; made++) {
    phone.dial(outside.answers);
    await phone.hears(outsideTone);
    await phone.hangUp();
    await expect.poll(line.calls).toMatchObject(Array(made).fill({ recording_id: expect.any(String) }));
  }
  for (const { id } of await line.calls()) {
    const recording = await staff.get(`/v2/call_logs/${id}/recording`);
    expect([phone.tone, outsideTone].map((hertz) => secondsOfTone(recording, hertz) > 0.5)).toEqual([
      true,
      true,
    ]);
  }
});

test('*3 records a call until it is pressed again, for the line that may and no other', async ({
  seat,
  world: { staff },
}) => {
  const [caller, line] = [await seat(), await seat()];
  await line.set('', { record_ondemand: true });
  const [theirs, own] = [await caller.plugIn(), await line.plugIn()];
  theirs.dial(line.number);
  await own.answer();
  await theirs.hears(own.tone);
  await theirs.press('*3');
  await own.hears(theirs.tone);
  expect(own.hasHeard('beep')).toBe(false);

  theirs.say(0);
  own.say(0);
  await inEffect();
  await own.press('*3');
  await Promise.all([own.hearsPrompt('own/recorded'), theirs.hearsPrompt('own/recorded')]);
  theirs.say(1200);
  await own.hears(1200);
  await own.press('*3');
  await inEffect();
  theirs.say(1400);
  await own.hears(1400);
  await own.hangUp();

  await expect.poll(line.calls).toMatchObject([{ recording_id: expect.any(String) }]);
  const recording = await staff.get(`/v2/call_logs/${(await line.calls())[0].id}/recording`);
  expect([theirs.tone, 1200, 1400].map((hertz) => secondsOfTone(recording, hertz) > 0.5)).toEqual([
    false,
    true,
    false,
  ]);
  expect(await caller.calls()).toMatchObject([{ recording_id: null }]);
});

test('a recording on demand ends when the other party hands the call to a third', async ({
  seat,
  world: { staff },
}) => {
  const [line, middle, third] = [await seat(), await seat(), await seat()];
  await line.set('', { record_ondemand: true, announce_recording: false });
  const [own, middles, thirds] = [await line.plugIn(), await middle.plugIn(), await third.plugIn()];
  own.dial(middle.number);
  await middles.answer();
  await own.press('*3');
  await own.hearsPrompt('beep');
  middles.say(1200);
  await own.hears(1200);
  await middles.transferAttended(third.number, () => thirds.answer());
  await own.hears(thirds.tone);
  thirds.say(1400);
  await own.hears(1400);
  await own.hangUp();

  await expect.poll(line.calls).toMatchObject([{ recording_id: expect.any(String) }]);
  const recording = await staff.get(`/v2/call_logs/${(await line.calls())[0].id}/recording`);
  expect([1200, 1400].map((hertz) => secondsOfTone(recording, hertz) > 0.5)).toEqual([true, false]);
});

test('a screened caller is asked for a name, which whoever answers hears before choosing', async ({
  seat,
}) => {
  const [caller, line] = [await seat(), await seat()];
  await line.set('', { call_screen: true, record_inbound: true, announce_recording: false });
  await line.set('voicemail', { pickup_timeout: 60 });
  const [theirs, own] = [await caller.plugIn(), await line.plugIn()];

  for (const key of '21') {
    own.forget();
    theirs.say(1200);
    theirs.dial(line.number);
    await theirs.hearsPrompt('priv-recordintro');
    await own.next('CALL_INCOMING');
    theirs.say(1400);
    own.command('accept');
    await own.hears(1200);
    await own.press(key);
    await (key === '1' ? own.hears(1400) : theirs.hearsPrompt('vm-nobodyavail'));
    await theirs.hangUp();
  }
  await expect.poll(async () => (await line.calls())[1]?.recording_id).toBeTruthy();
});

test("a Spanish customer's mailbox says when, from whom and how long, in Spanish", async ({
  seat,
  world,
}) => {
  const { staff, carrier } = world;
  const office = await newOffice(world, seat);
  const line = await office.seat('101', 'Ana');
  await staff.put(office.base, { language: 'es' });
  const says = { say_time: true, say_caller_id: true, say_duration: true, timezone: 'US/Hawaii' };
  await line.set('voicemail', { skip_checkpin: true, skip_greeting: true, skip_instructions: true, ...says });
  await carrier.call(line.number, { from: '+18888888888' });
  await carrier.untilAnswered();
  await sleep(5000);
  await carrier.hangUp();
  const phone = await line.plugIn();
  await expect.poll(() => phone.output).toContain('Voice-Message: 1/0');

  const [{ start_time }] = await line.calls();
  const hours = [0, 60_000].map((late) =>
    new Date(Date.parse(start_time) + late).toLocaleString('en-US', {
      timeZone: says.timezone,
      hour: 'numeric',
    }),
  );
  phone.dial('*99');
  await phone.hearsPrompt('seconds', 'es');
  expect(
    hours.some((hour) => phone.hasHeard(`digits/${parseInt(hour) === 1 ? '1F' : parseInt(hour)}`, 'es')),
  ).toBe(true);
  for (const prompt of ['vm-received', 'vm-from-phonenumber', 'digits/8'])
    expect(phone.hasHeard(prompt, 'es'), prompt).toBe(true);
  expect(phone.hasHeard('vm-youhave', 'en')).toBe(false);
  await phone.hangUp();

  phone.dial('*73');
  await phone.hearsPrompt('own/de-activated', 'es');
});
