import { setTimeout as sleep } from 'node:timers/promises';
import { BarePhone } from './support/BarePhone';
import { outside, outsideTone } from './support/Carrier';
import { newOffice } from './support/office';
import { expect, inEffect, test } from './support/test';
import { secondsOfTone } from './support/tones';

const [caller, london] = ['+13125550142', '+442079460123'];

test("a transfer goes only where its line may call, at that line's cost, and otherwise rings back", async ({
  seat,
  world,
}) => {
  test.slow();
  const { carrier } = world;
  const [office, other] = [await newOffice(world, seat), await newOffice(world, seat)];
  const ann = await office.seat('101', 'Ann');
  // Eve may call abroad, and has a colleague at 102. Neither is Ann's to use when she transfers Eve.
  const [eve, colleague] = [await other.seat('101', 'Eve'), await other.seat('102', 'Max')];
  await eve.set('', { international_calling: true });
  const [annsPhone, evesPhone, maxsPhone] = [
    await ann.plugIn(),
    await eve.plugIn(),
    await colleague.plugIn(),
  ];

  evesPhone.dial(ann.number);
  await annsPhone.answer();
  for (const keys of [london, '102', outside.busy]) {
    await annsPhone.hears(evesPhone.tone);
    await annsPhone.transfer(keys);
    annsPhone.forget();
    expect(await annsPhone.answer()).toContain(eve.number);
  }
  await annsPhone.transfer(outside.answers);
  await evesPhone.hears(outsideTone);
  await evesPhone.hangUp();

  expect(maxsPhone.hasRung).toBe(false);
  expect(carrier.calls).toEqual([outside.busy, outside.answers].map((to) => `+${eve.number} > ${to}`));
  const carried = async (line) =>
    (await line.legsOf((await line.calls())[0] ?? { id: '' }).catch(() => [])).filter(
      (leg) => leg.through_carrier,
    );
  await expect
    .poll(() => carried(ann))
    .toMatchObject(Array(2).fill({ reason: 'transfer', phone_line_id: ann.id }));
  expect(await carried(eve)).toEqual([]);
});

test('calls that a line has joined and left are billed to their end, and count as its forwards', async ({
  seat,
  world,
}) => {
  test.slow();
  const { carrier } = world;
  const ann = await (await newOffice(world, seat)).seat('101', 'Ann');
  const phone = await ann.plugIn();
  async function joinTwo() {
    phone.dial(outside.answers);
    await phone.next('CALL_ESTABLISHED');
    await phone.transferAttended(outside.alsoAnswers, () => phone.next('CALL_ESTABLISHED'));
  }
  await joinTwo();
  await joinTwo();
  await sleep(3000);
  expect(await carrier.callsUp()).toBe(4);
  await joinTwo();
  await expect.poll(() => carrier.callsUp()).toBe(4);

  await carrier.hangUp();
  const [call, consultation] = await ann.calls();
  for (const each of [call, consultation]) {
    const billed = async () =>
      (await ann.legsOf(each)).find(({ through_carrier }) => through_carrier).duration;
    await expect.poll(billed).toBeGreaterThanOrEqual(each.duration + 3);
  }
});

test('a transfer that is made while its target rings is answered there, or rings back', async ({
  seat,
  world,
}) => {
  test.slow();
  const office = await newOffice(world, seat);
  const [ann, bob] = [await office.seat('101', 'Ann'), await office.seat('102', 'Bob')];
  await bob.set('voicemail', { pickup_timeout: 4 });
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];
  await world.carrier.call(ann.number);
  await annsPhone.answer();

  await annsPhone.transferAttended('102', () => bobsPhone.next('CALL_INCOMING'));
  expect(await annsPhone.answer()).toContain(caller);
  await annsPhone.hears(outsideTone);
  bobsPhone.forget();
  await annsPhone.transferAttended('102', () => expect.poll(() => bobsPhone.hasRung).toBe(true));
  await bobsPhone.answer();
  await bobsPhone.hears(outsideTone);

  // Bob's call is his to transfer, and to 911 it goes as his own.
  await bobsPhone.transfer('911');
  await expect.poll(() => world.carrier.calls).toEqual([`+${bob.number} > 911`]);
  await world.carrier.hangUp();
  await expect.poll(bob.calls).toContainEqual(expect.objectContaining({ to_number: '911' }));
  await expect.poll(ann.status).toMatchObject({ state: 'registered' });
});

test("a slot that is taken rings back, and no customer takes or watches another's calls", async ({
  seat,
  world,
}) => {
  test.slow();
  const { carrier } = world;
  const [office, other] = [await newOffice(world, seat), await newOffice(world, seat)];
  const [ann, bob, eve] = [
    await office.seat('101', 'Ann'),
    await office.seat('102', 'Bob'),
    await other.seat('201', 'Eve'),
  ];
  const [annsPhone, bobsPhone, evesPhone] = [await ann.plugIn(), await bob.plugIn(), await eve.plugIn()];
  const watcher = await BarePhone.start(evesPhone.account);
  async function expectRefused(keys: string) {
    evesPhone.dial(keys);
    expect((await evesPhone.next('CALL_CLOSED')).param).toMatch(/^(404|484)/);
  }

  await carrier.call(ann.number);
  await annsPhone.next('CALL_INCOMING');
  for (const keys of ['**101', '*8']) await expectRefused(keys);
  bobsPhone.dial('**101');
  await bobsPhone.hears(outsideTone);
  await annsPhone.next('CALL_CLOSED');
  await bobsPhone.transfer('*52');
  await expectRefused('*52');
  expect([await watcher.watch('101'), await watcher.watch('*52')]).toEqual([404, 200]);
  await expect.poll(() => watcher.lamps['*52']).toBe('terminated');

  await carrier.call(bob.number, { from: '+13125550143' });
  await bobsPhone.next('CALL_INCOMING');
  annsPhone.dial('*8');
  await annsPhone.hears(outsideTone);
  await annsPhone.transfer('*52');
  expect(await annsPhone.answer()).toContain('+13125550143');
  await carrier.hangUp();
  await expect.poll(() => office.storiesFrom(caller)).toEqual([['ring Bob', 'park 2 Bob', 'connected']]);

  // Whoever parks by a second call hears the slot, and whoever is parked that way hears music.
  evesPhone.dial(ann.number);
  await annsPhone.answer();
  await annsPhone.transferAttended('*50', () => annsPhone.next('CALL_ESTABLISHED'));
  await sleep(500);
  const heardBefore = evesPhone.secondsOfMusic();
  await expect.poll(() => evesPhone.secondsOfMusic()).toBeGreaterThan(heardBefore);
  bobsPhone.dial('*51');
  await bobsPhone.hears(evesPhone.tone);
});

test("a phone's 302 is not followed, and a menu's exit is bound by the customer's countries", async ({
  seat,
  world,
}) => {
  const { staff, carrier } = world;
  const office = await newOffice(world, seat);
  const [ann, eve] = [await office.seat('101', 'Ann'), await seat()];
  await ann.set('voicemail', { status: 'disabled' });
  const [annsPhone, evesPhone] = [await BarePhone.start(await ann.provisioned()), await eve.plugIn()];
  expect(await annsPhone.register()).toBe(200);
  await inEffect();
  for (const target of [london, `PJSIP/${evesPhone.account.username}`]) {
    annsPhone.redirectsTo = target;
    await carrier.call(ann.number);
    expect(await carrier.ending()).toBe('BUSY');
  }
  expect([annsPhone.redirected, evesPhone.hasRung]).toEqual([2, false]);

  const menu = await staff.post(`${office.base}/menus`, {
    name: 'Main',
    keys: { 1: { type: 'number', number: london } },
    no_choice: { type: 'number', number: outside.answers },
    timeout: 2,
    repeats: 1,
  });
  const main = await office.number({ type: 'menu', id: menu.id });
  await staff.put(`${office.base}/international_calling`, { countries: ['MX'] });
  await inEffect();
  await carrier.call(main.number);
  await carrier.untilAnswered();
  await sleep(700);
  await carrier.press(caller, '1');
  await carrier.ending();
  expect(carrier.calls).toEqual([]);

  // Nothing, and then a wrong key.
  await carrier.call(main.number);
  await sleep(5500);
  expect(carrier.calls).toEqual([]);
  await carrier.press(caller, '7');
  await expect.poll(() => carrier.calls).toEqual([`${caller} > ${outside.answers}`]);
  await carrier.hangUp();
  await expect
    .poll(() => office.storiesFrom(caller))
    .toEqual([['busy'], ['busy'], [`menu 1 ${london}`, 'missed'], [`menu ${outside.answers}`, 'connected']]);
});

test("a recording stays its own line's when a transfer rings back, and a caller's own goes with them", async ({
  seat,
  world,
}) => {
  test.slow();
  const { staff, carrier } = world;
  const office = await newOffice(world, seat);
  const [ann, bob, max] = [
    await office.seat('101', 'Ann'),
    await office.seat('102', 'Bob'),
    await office.seat('103', 'Max'),
  ];
  await bob.set('voicemail', { pickup_timeout: 4 });
  await bob.set('', { record_inbound: true, announce_recording: false });
  await max.set('', { record_outbound: true, announce_recording: false });
  const [annsPhone, bobsPhone, maxsPhone] = [await ann.plugIn(), await bob.plugIn(), await max.plugIn()];
  async function secondsRecorded(line, ...tones: number[]) {
    const recorded = async () => (await line.calls()).find(({ recording_id }) => recording_id);
    await expect.poll(recorded).toBeDefined();
    const recording = await staff.get(`/v2/call_logs/${(await recorded()).id}/recording`);
    return tones.map((tone) => secondsOfTone(recording, tone) > 0);
  }

  await carrier.call(ann.number);
  await annsPhone.answer();
  await annsPhone.transfer('102');
  annsPhone.forget();
  await annsPhone.answer();
  await annsPhone.hears(outsideTone);
  bobsPhone.forget();
  await annsPhone.transfer('102');
  await bobsPhone.answer();
  await bobsPhone.hears(outsideTone);
  await bobsPhone.hangUp();
  expect(await secondsRecorded(bob, bobsPhone.tone, annsPhone.tone)).toEqual([true, false]);

  maxsPhone.dial('101');
  await annsPhone.answer();
  await maxsPhone.hears(annsPhone.tone);
  await annsPhone.transfer(outside.answers);
  await maxsPhone.hears(outsideTone);
  await maxsPhone.hangUp();
  expect(await secondsRecorded(max, annsPhone.tone, outsideTone)).toEqual([true, true]);
});

test('a caller who is handed a place in a queue is on its board, and is counted once', async ({
  seat,
  world,
}) => {
  const { staff, carrier } = world;
  const office = await newOffice(world, seat);
  const [ann, bob] = [await office.seat('101', 'Ann'), await office.seat('102', 'Bob')];
  const { id } = await staff.post(`${office.base}/ring_groups`, {
    extension: '600',
    display_name: 'Desk',
    strategy: 'queue',
    member_ids: [bob.extension_id],
  });
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];
  bobsPhone.dial(outside.answers);
  await bobsPhone.next('CALL_ESTABLISHED');
  await carrier.call(ann.number);
  await annsPhone.answer();
  await annsPhone.transferAttended('600', () => annsPhone.next('CALL_ESTABLISHED'));
  await expect
    .poll(() => staff.get(`/v2/queues/${id}/board`))
    .toMatchObject({ waiting: [{ from_number: caller.slice(1) }] });

  await bobsPhone.hangUp();
  expect(await bobsPhone.answer()).toContain(caller);
  await bobsPhone.hangUp();
  await expect
    .poll(() => staff.get(`/v2/queues/${id}/report`))
    .toMatchObject({ total: { calls: 1, answered: 1 } });
});
