import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiAs } from './support/api';
import { outside, outsideTone, type Carrier } from './support/Carrier';
import { placeCalls } from './support/sipp';
import { expect, outbox, register, test, type Seat } from './support/test';
import { secondsOfTone } from './support/tones';

/** Four lines that take turns at calling out, five times a second, beside calls from outside to a fifth. */
async function steadyTraffic(seat: (fields?: object) => Promise<Seat>, carrier: Carrier) {
  const lines: Seat[] = [];
  while (lines.length < 4) lines.push(await seat({ mode: 'sip_trunk', call_paths: 20 }));
  const accounts = await Promise.all(lines.map((line) => line.provisioned()));
  const called = await seat();
  const phone = await called.plugIn();

  return async (seconds: number) => {
    let isOver = false;
    let inbound = 0;
    const calls = seconds * 5;
    const placing = placeCalls({ accounts, to: outside.answers, perSecond: 5, calls, talkMs: 1500 }).finally(
      () => (isOver = true),
    );
    for (; !isOver; inbound++) {
      await carrier.call(called.number);
      await phone.answer();
      await carrier.untilAnswered();
      await sleep(500);
      await phone.hangUp();
    }
    expect(await placing).toEqual({ 200: calls });

    return async function expectEachLoggedOnce() {
      const resultsOf = async (some: Seat[]) =>
        (await Promise.all(some.map((line) => line.calls()))).flat().map(({ result }) => result);
      await expect.poll(() => resultsOf(lines), { timeout: 60_000 }).toEqual(Array(calls).fill('connected'));
      await expect.poll(() => resultsOf([called])).toEqual(Array(inbound).fill('connected'));
    };
  };
}

test('no call fails while the portal is killed, starts again and imports, and the agent is replaced', async ({
  seat,
  world,
}) => {
  test.slow();
  const { portal, pbx, carrier } = world;
  const flow = await steadyTraffic(seat, carrier);
  const rival = await apiAs(portal.url, 'rival@demo.example');
  const rows = Array.from({ length: 2000 }, (_, index) => `Ada,Import ${index},ada${index}@import.example`);

  async function mishaps() {
    await sleep(1000);
    await portal.signal('SIGKILL');
    await sleep(1000);
    await pbx.run('--replace');
    await portal.run();
    await rival.post(
      '/v2/imports/customers',
      Buffer.from(['first_name,last_name,email', ...rows].join('\n')),
    );
  }
  const [expectEachLoggedOnce] = await Promise.all([flow(24), mishaps()]);
  await expectEachLoggedOnce();
});

test('no call fails while a phone sends 200 INVITEs a second, and that phone still reaches 911', async ({
  seat,
  world,
}) => {
  test.slow();
  const flow = await steadyTraffic(seat, world.carrier);
  const noisy = await seat();
  const accounts = [await noisy.provisioned()];

  const [expectEachLoggedOnce, flood, emergency] = await Promise.all([
    flow(8),
    placeCalls({ accounts, to: outside.busy, perSecond: 200, calls: 1600 }),
    sleep(3000).then(() => placeCalls({ accounts, to: '911', perSecond: 1, calls: 1 })),
  ]);
  expect(emergency).toEqual({ 200: 1 });
  expect(flood[503]).toBeGreaterThan(1400);
  await expectEachLoggedOnce();
  expect((await noisy.calls()).length).toBeLessThan(200);
});

test('an agent that starts while the portal is away routes every kind of call, and the portal learns of each', async ({
  seat,
  world,
}) => {
  test.slow();
  const { portal, pbx, carrier, staff } = world;
  const [ann, bob, mailbox] = [await seat(), await seat(), await seat()];
  const base = `/v2/customers/${ann.customer_id}`;
  const desk = await staff.post(`${base}/extensions`, {
    extension: '8101',
    display_name: 'Bob',
    phone_line_id: bob.id,
  });
  await staff.post(`${base}/ring_groups`, {
    extension: '8600',
    display_name: 'Night',
    member_ids: [desk.id],
  });
  await staff.post(`${base}/conference_bridges`, {
    extension: '8700',
    display_name: 'Night',
    pin1: '11',
    announce: false,
  });
  await mailbox.set('voicemail', { skip_greeting: true, skip_instructions: true });
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];

  await Promise.all([portal.signal('SIGKILL'), pbx.signal('SIGKILL')]);
  try {
    await pbx.run();
    await register(annsPhone.account, 400).then((another) => another.switchOff());
    for (const keys of ['8101', '8600']) {
      annsPhone.dial(keys);
      await bobsPhone.answer();
      await annsPhone.hangUp();
      await bobsPhone.next('CALL_CLOSED');
    }
    for (const phone of [annsPhone, bobsPhone]) {
      phone.dial('8700');
      await phone.next('CALL_ESTABLISHED');
      await phone.press('11#');
    }
    await annsPhone.hears(bobsPhone.tone);
    await Promise.all([annsPhone.hangUp(), bobsPhone.hangUp()]);
    // Not both from Ann, whose number would then ring her past her forwarding.
    for (const [phone, keys] of [
      [annsPhone, '988'],
      [bobsPhone, '911'],
    ]) {
      phone.dial(keys);
      await phone.next('CALL_ESTABLISHED');
      await phone.hangUp();
    }

    await carrier.call(mailbox.number);
    annsPhone.dial('*728101');
    await annsPhone.next('CALL_CLOSED');
    await pbx.run('--replace');
    await carrier.call(ann.number);
    await bobsPhone.answer();
    await bobsPhone.hears(outsideTone);
    await carrier.hangUp();
  } finally {
    await portal.run();
  }

  expect(carrier.calls).toEqual([`+${ann.number} > 988`, `+${bob.number} > 911`]);
  await expect
    .poll(async () =>
      (await ann.calls()).map(({ destination_number, result }) => `${destination_number} ${result}`),
    )
    .toEqual(['8101', '8600', '8700', '988', '*728101', '8101'].map((to) => `${to} connected`));
  expect(await bob.calls()).toHaveLength(5);
  await expect.poll(mailbox.messages).toHaveLength(1);
  expect((await staff.get(`/v2/phone_lines/${ann.id}?embed=call_forwarding`)).call_forwarding).toMatchObject({
    always_enabled: true,
    always: '8101',
  });

  await ann.set('call_forwarding', { always_enabled: false });
  await carrier.call(ann.number);
  await annsPhone.answer();
});

test('a call that is ringing when the agent is killed goes on to voicemail, and a new one waits for the next agent', async ({
  seat,
  world,
}) => {
  const { pbx, carrier } = world;
  const [line, other] = [await seat(), await seat()];
  await line.set('voicemail', { pickup_timeout: 2, skip_greeting: true, skip_instructions: true });
  const [phone, othersPhone] = [await line.plugIn(), await other.plugIn()];
  await carrier.call(line.number);
  await phone.next('CALL_INCOMING');

  await pbx.signal('SIGKILL');
  othersPhone.dial(outside.answers);
  await phone.next('CALL_CLOSED').finally(() => pbx.run());
  await othersPhone.hears(outsideTone);
  await sleep(3500);
  await carrier.hangUp();
  await expect.poll(line.messages).toHaveLength(1);
  await expect.poll(line.calls).toMatchObject([{ result: 'voicemail' }]);
});

test('with the agent and the portal both down, a disabled line calls 911, and the reseller is told afterwards', async ({
  seat,
  world,
}) => {
  const { portal, pbx, carrier } = world;
  const line = await seat();
  const phone = await line.plugIn();
  await line.set('', { status: 'disabled' });

  await Promise.all([pbx.signal('SIGKILL'), portal.signal('SIGKILL')]);
  try {
    phone.dial('9911');
    await phone.hears(outsideTone);
    await phone.hangUp();
  } finally {
    await portal.run();
    await pbx.run();
  }

  expect(carrier.calls).toEqual([`+${line.number} > 911`]);
  await expect.poll(line.calls).toMatchObject([{ to_number: '911', result: 'connected' }]);
  const shown = `${line.number.slice(4, 7)}-${line.number.slice(7)}`;
  // One each for the reseller's owner, its support and the customer.
  await expect
    .poll(() => outbox(portal).filter((mail) => mail.includes('911') && mail.includes(shown)))
    .toHaveLength(3);
});

test('an Asterisk that is killed is started again, its calls are closed, and what it had recorded arrives', async ({
  seat,
  world,
}) => {
  const { portal, carrier, customer } = world;
  const [line, mailbox] = [await seat(), await seat()];
  await line.set('', { record_outbound: true });
  await mailbox.set('voicemail', { skip_greeting: true, skip_instructions: true });
  const phone = await line.plugIn();
  await carrier.call(mailbox.number);
  phone.dial(outside.answers);
  await sleep(7000);

  process.kill(Number(readFileSync(join(portal.dataDir, 'switch/asterisk.pid'), 'utf8')), 'SIGKILL');
  await expect
    .poll(line.calls)
    .toMatchObject([
      { result: 'internal_error', cause: 'SWITCH_RESTARTED', recording_id: expect.any(String) },
    ]);
  const recording = await customer.get(`/v2/call_logs/${(await line.calls())[0].id}/recording`);
  expect(secondsOfTone(recording, outsideTone)).toBeGreaterThan(2);
  await expect.poll(mailbox.messages).toHaveLength(1);
  await expect.poll(() => readdirSync(join(portal.dataDir, 'switch/media'))).toEqual([]);
  await phone.hangUp();
  await expect(async () => {
    phone.dial(outside.busy);
    expect((await phone.next('CALL_CLOSED')).param).toContain('486');
  }).toPass({ timeout: 40_000 });
});
