import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiAs } from './support/api';
import { outside, outsideTone } from './support/Carrier';
import { placeCalls } from './support/sipp';
import { expect, inEffect, outbox, test } from './support/test';

const london = '+442079460123';

test('of fifteen calls at once, a line gets out as many as it has paths', async ({ seat, world }) => {
  const line = await seat({ mode: 'sip_trunk', call_paths: 2 });
  const accounts = [await line.provisioned()];
  for (let round = 0; round < 2; round++)
    expect(
      await placeCalls({ accounts, to: outside.answers, perSecond: 1000, calls: 15, talkMs: 1500 }),
    ).toEqual({ 200: 2, 486: 13 });
  expect(world.carrier.calls).toHaveLength(4);
});

test('of seven calls at once, a line forwards four, also where they have all rung it first', async ({
  seat,
  world: { carrier },
}) => {
  const line = await seat({ mode: 'sip_trunk', call_paths: 1 });
  for (const [part, settings] of [
    ['call_forwarding', { always_enabled: true, always: outside.answers }],
    [
      'follow_me',
      { enabled: true, line_initial_ring: 0, destinations: [{ phone_number: outside.answers, delay: 5 }] },
    ],
  ] as const) {
    await line.set(part, settings);
    carrier.calls.length = 0;
    const before = (await line.calls()).length;
    for (let call = 0; call < 7; call++) await carrier.call(line.number);
    await expect.poll(async () => (await line.calls()).length).toBe(before + 3);
    await expect.poll(() => carrier.calls).toHaveLength(4);
    await carrier.hangUp();
    await expect.poll(async () => (await line.calls()).length).toBe(before + 7);
    await line.set('call_forwarding', { always_enabled: false });
  }
});

test('calls in progress use up the daily cap, which ends them, refuses more and is mailed to staff', async ({
  seat,
  world,
}) => {
  const { staff, carrier, portal, pbx } = world;
  const line = await seat({ mode: 'sip_trunk', call_paths: 12 });
  const limits = `/v2/customers/${line.customer_id}/international_calling`;
  await staff.put(limits, { daily_minutes: 1, countries: ['GB'] });
  await line.set('', { international_calling: true });
  const accounts = [await line.provisioned()];
  const phone = await line.plugIn();
  phone.dial(outside.answers);
  await phone.next('CALL_ESTABLISHED');

  const abroad = placeCalls({ accounts, to: london, perSecond: 100, calls: 10, talkMs: 12_000 });
  await expect.poll(() => carrier.callsUp()).toBe(11);
  await pbx.run('--replace');
  await expect.poll(() => carrier.callsUp(), { intervals: [100] }).toBe(1);
  await abroad;
  expect(await placeCalls({ accounts, to: london, perSecond: 1, calls: 1 })).toEqual({ 403: 1 });
  await expect
    .poll(async () => (await line.calls()).at(-1))
    .toMatchObject({ result: 'international_restriction' });
  const seconds = (await line.calls()).reduce((sum, { duration }) => sum + duration, 0);
  expect(seconds).toBeGreaterThan(45);
  expect(seconds).toBeLessThan(80);
  await expect
    .poll(() =>
      outbox(portal).filter((mail) => /^To: .*partner@/m.test(mail) && mail.includes('called abroad')),
    )
    .toHaveLength(1);

  await staff.put(limits, { daily_minutes: 300 });
  await inEffect();
  expect(await placeCalls({ accounts, to: london, perSecond: 1, calls: 1 })).toEqual({ 200: 1 });
});

test('a number abroad that answers for Follow-Me and never confirms counts towards the cap', async ({
  seat,
  world,
}) => {
  const { staff, carrier, portal } = world;
  const line = await seat();
  await staff.put(`/v2/customers/${line.customer_id}/international_calling`, { countries: ['GB'] });
  await line.set('', { international_calling: true });
  const used = () => {
    const file = join(portal.dataDir, 'switch/international.json');
    return (
      (existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).customers[line.customer_id]?.seconds) || 0
    );
  };
  const before = used();
  const destinations = [{ phone_number: london, confirm: true }];
  await line.set('follow_me', { enabled: true, line_initial_ring: 0, destinations });
  await carrier.call(line.number);
  await expect.poll(() => carrier.calls).toHaveLength(1);
  await sleep(3000);
  await carrier.hangUp();
  await expect.poll(used).toBeGreaterThan(before + 2);
});

test('disabling a line or its customer ends their calls, but not one to an emergency service', async ({
  seat,
  world,
}) => {
  const { staff, carrier, portal } = world;
  const [thief, forwarder, inNeed] = [await seat(), await seat(), await seat()];
  await forwarder.set('call_forwarding', { always_enabled: true, always: outside.alsoAnswers });
  const [thiefsPhone, phoneInNeed] = [await thief.plugIn(), await inNeed.plugIn()];
  thiefsPhone.dial(outside.answers);
  phoneInNeed.dial('1988');
  await carrier.call(forwarder.number);
  await expect.poll(() => carrier.callsUp()).toBe(4);

  await thief.set('', { status: 'disabled' });
  await thiefsPhone.next('CALL_CLOSED');
  await expect.poll(() => carrier.callsUp()).toBe(3);
  const customer = `/v2/customers/${thief.customer_id}`;
  await staff.put(customer, { status: 'disabled' });
  try {
    await expect.poll(() => carrier.callsUp()).toBe(1);
    await phoneInNeed.hears(outsideTone);
    expect(await inNeed.status()).toMatchObject({ call: { callstate: 'active', dest: '988' } });
  } finally {
    await staff.put(customer, { status: 'enabled' });
    world.customer = await apiAs(portal.url, 'customer@demo.example');
  }
});
