import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outside, outsideTone } from './support/Carrier';
import { newOffice } from './support/office';
import { expect, inEffect, test } from './support/test';
import { secondsOfTone, toneSamples } from './support/tones';

const caller = '+13125550142';

test('a seat without a number calls out as its location, and is rung back past the hours after 911', async ({
  seat,
  world,
}) => {
  const { staff, carrier, pbx } = world;
  const office = await newOffice(world, seat);
  const ann = await office.seat('101', 'Ann', { primary_number_id: null });
  const hangUp = { type: 'hang_up' };
  const schedule = await staff.post(`${office.base}/schedules`, {
    name: 'Shut',
    hours: [],
    open: hangUp,
    closed: hangUp,
  });
  const [main, emergency] = [
    await office.number(),
    await office.number({ type: 'schedule', id: schedule.id }),
  ];
  const address = await staff.post(`${office.base}/addresses`, {
    street_num: '500',
    street_name: 'Congress Ave',
    city: 'Austin',
    state: 'TX',
    postal_code: '78701',
    country: 'US',
  });
  await staff.post(`${office.base}/locations`, {
    name: 'Clinic',
    timezone: 'America/Chicago',
    address_id: address.id,
    number_id: main.id,
    emergency_number_id: emergency.id,
    extension_ids: [ann.extension_id],
  });
  const phone = await ann.plugIn();
  await carrier.call(emergency.number);
  expect(await carrier.ending()).toBe('BUSY');

  phone.dial(outside.answers);
  await phone.next('CALL_ESTABLISHED');
  await phone.hangUp();
  await pbx.signal('SIGKILL');
  try {
    phone.dial('911');
    await phone.next('CALL_ESTABLISHED');
    await phone.hangUp();
  } finally {
    await pbx.run();
  }
  expect(carrier.calls).toEqual([`+${main.number} > ${outside.answers}`, `+${emergency.number} > 911`]);
  await inEffect();
  await carrier.call(emergency.number);
  await phone.answer();
  await phone.hears(outsideTone);
});

test('a member signs out of a queue and in again, and its callers leave by a key or in time', async ({
  seat,
  world,
}) => {
  test.slow();
  const { staff, carrier } = world;
  const office = await newOffice(world, seat);
  const ann = await office.seat('101', 'Ann');
  const queue = await staff.post(`${office.base}/ring_groups`, {
    ...{ extension: '600', display_name: 'Desk', strategy: 'queue', member_ids: [ann.extension_id] },
    ...{ max_wait: 10, exit_key: '9', fallback_destination: { type: 'number', number: outside.answers } },
  });
  const main = await office.number({ type: 'queue', id: queue.id });
  const phone = await ann.plugIn();
  async function expectToLeave(meanwhile?: () => Promise<unknown>) {
    carrier.calls.length = 0;
    await carrier.call(main.number);
    await meanwhile?.();
    await expect.poll(() => carrier.calls, { intervals: [100] }).toHaveLength(1);
    await carrier.hangUp();
  }

  phone.dial('*46');
  await phone.next('CALL_CLOSED');
  await expectToLeave();
  expect(phone.hasRung).toBe(false);
  await expect
    .poll(() => staff.get(`/v2/queues/${queue.id}/board`))
    .toMatchObject({ members: [{ is_signed_in: false }] });
  phone.dial('*45');
  await phone.next('CALL_CLOSED');
  await expectToLeave(() => phone.next('CALL_INCOMING').then(() => carrier.press(caller, '9')));
  await expectToLeave(() => world.pbx.run('--replace'));
  await expect
    .poll(async () => (await office.storiesFrom(caller)).map(([leg]) => leg))
    .toEqual([`forward ${outside.answers}`, 'queue pressed_key Desk', 'queue timed_out Desk']);
});

test('a prompt is recorded by phone, and a recorded call is announced and ends its recording at a transfer', async ({
  seat,
  world,
}) => {
  test.slow();
  const { staff, carrier, portal } = world;
  const office = await newOffice(world, seat);
  const [ann, bob] = [await office.seat('101', 'Ann'), await office.seat('102', 'Bob')];
  const menu = await staff.post(`${office.base}/menus`, {
    name: 'Main',
    keys: {},
    no_choice: { type: 'hang_up' },
    dial_extensions: true,
  });
  const main = await office.number({ type: 'menu', id: menu.id });
  const { dial } = await staff.post(`/v2/menus/${menu.id}/prompt/by_phone`, {});
  await ann.set('', { record_inbound: true });
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];

  annsPhone.dial(dial);
  await annsPhone.next('CALL_ESTABLISHED');
  await sleep(6500);
  await annsPhone.press('#');
  await sleep(1000);
  await annsPhone.press('1');
  await annsPhone.next('CALL_CLOSED');
  await expect(async () => {
    expect(
      secondsOfTone(await staff.get(`/v2/menus/${menu.id}/prompt/audio`), annsPhone.tone),
    ).toBeGreaterThan(1);
  }).toPass();

  // Speech cannot be told from other speech here, so a tone stands in for the notice.
  const noticeTone = 1500;
  const noticeFile = join(portal.dataDir, 'switch/prompts/recorded.sln');
  const notice = readFileSync(noticeFile);
  writeFileSync(noticeFile, toneSamples(noticeTone, 2));
  bobsPhone.dial(main.number);
  await bobsPhone.next('CALL_ESTABLISHED');
  await sleep(700);
  await bobsPhone.press('101');
  await annsPhone.answer();
  await Promise.all([annsPhone.hears(noticeTone), bobsPhone.hears(noticeTone)]);
  writeFileSync(noticeFile, notice);
  await annsPhone.hears(bobsPhone.tone);
  await annsPhone.transfer(outside.answers);
  await bobsPhone.hears(outsideTone);
  await carrier.hangUp();

  const received = async () => (await ann.calls()).find(({ action }) => action !== 'placed');
  await expect.poll(received).toMatchObject({ recording_id: expect.any(String) });
  const recording = await staff.get(`/v2/call_logs/${(await received()).id}/recording`);
  expect([
    secondsOfTone(recording, annsPhone.tone) + secondsOfTone(recording, bobsPhone.tone) > 0,
    secondsOfTone(recording, outsideTone),
  ]).toEqual([true, 0]);
  expect((await bob.calls()).map(({ recording_id }) => recording_id)).toEqual([null]);
});
