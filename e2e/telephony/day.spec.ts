import { setTimeout as sleep } from 'node:timers/promises';
import { BarePhone } from './support/BarePhone';
import { outsideTone } from './support/Carrier';
import { allWeek, newOffice } from './support/office';
import { expect, inEffect, test } from './support/test';
import { toneWav } from './support/tones';

const [promptTone, musicTone] = [1500, 1800];
const [first, second, third, late, onHoliday] = [1, 2, 3, 4, 5].map((last) => `+1312555014${last}`);

for (const portalIs of ['running', 'stopped']) {
  test(`an office's day, with the portal ${portalIs}`, async ({ seat, world }) => {
    test.setTimeout(240_000);
    const { staff, carrier, portal } = world;
    const office = await newOffice(world, seat);
    const [ann, bob] = [await office.seat('101', 'Ann'), await office.seat('102', 'Bob')];
    const main = await office.number();
    const made = await staff.post(`${office.base}/office`, {
      number_id: main.id,
      hours: allWeek,
      member_ids: [ann.extension_id],
      has_queue: true,
    });
    const box = { type: 'voicemail', id: made.mailbox_id };
    const { timezone } = await staff.get(`/v2/schedules/${made.schedule_id}`);
    const today = new Intl.DateTimeFormat('sv', { timeZone: timezone }).format();
    const holidays = [0, 1].map((days) => ({
      date: new Date(Date.parse(today) + days * 86_400_000).toISOString().slice(0, 10),
    }));
    const exits = { open: box, closed: box, holiday: { type: 'line', id: bob.id } };
    const other = await staff.post(`${office.base}/schedules`, {
      name: 'Lab',
      hours: allWeek,
      holidays,
      ...exits,
    });
    const lab = await office.number({ type: 'schedule', id: other.id });
    await staff.put(`/v2/menus/${made.menu_id}/prompt`, toneWav(promptTone, 3));
    await staff.put(`${office.base}/hold_music`, toneWav(musicTone, 10, 44_100));
    await staff.put(`/v2/phone_lines/${box.id}/voicemail`, { skip_greeting: true, skip_instructions: true });
    const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];
    const watcher = await BarePhone.start(bobsPhone.account);
    const lamp = (extension: string) => expect.poll(() => watcher.lamps[extension], { intervals: [100] });
    await inEffect();

    async function callAndChoose(from: string) {
      await carrier.call(main.number, { from });
      await carrier.untilAnswered();
      await sleep(700);
      await carrier.press(from, '1#');
    }

    if (portalIs === 'stopped') await portal.signal('SIGKILL');
    try {
      expect([await watcher.watch('101'), await watcher.watch('*51')]).toEqual([200, 200]);

      await test.step('three callers are queued, and answered in order', async () => {
        await callAndChoose(first);
        await lamp('101').toBe('early');
        expect(await annsPhone.answer()).toContain(first);
        await annsPhone.hears(outsideTone);
        await lamp('101').toBe('confirmed');
        await callAndChoose(second);
        await callAndChoose(third);
        expect(annsPhone.hasRung).toBe(false);
        if (portalIs === 'running') {
          await expect
            .poll(() => staff.get(`/v2/queues/${made.ring_group_id}/board`))
            .toMatchObject({
              waiting: [second, third].map((from) => ({ from_number: from.slice(1) })),
              members: [{ state: 'on_call' }],
            });
        }
      });

      await test.step('the first is transferred blind, and Bob sees who is calling', async () => {
        await annsPhone.transfer('102');
        expect(await bobsPhone.answer()).toContain(first);
        await bobsPhone.hears(outsideTone);
        await bobsPhone.hangUp();
      });

      await test.step('the second is introduced to Bob', async () => {
        expect(await annsPhone.answer()).toContain(second);
        await annsPhone.transferAttended('102', async () => {
          await bobsPhone.answer();
          await bobsPhone.hears(annsPhone.tone);
        });
        await bobsPhone.hears(outsideTone);
        await bobsPhone.hangUp();
      });

      await test.step('the third is parked, and Bob takes the call', async () => {
        expect(await annsPhone.answer()).toContain(third);
        await annsPhone.transfer('*51');
        await lamp('*51').toBe('confirmed');
        bobsPhone.dial('*51');
        await bobsPhone.hears(outsideTone);
        await lamp('*51').toBe('terminated');
        await bobsPhone.hangUp();
      });

      await test.step("a caller hears the office's own prompt and music", async () => {
        bobsPhone.dial(main.number);
        await bobsPhone.hears(promptTone);
        await bobsPhone.press('1#');
        await annsPhone.next('CALL_INCOMING');
        await bobsPhone.hears(musicTone);
        await bobsPhone.hangUp();
      });

      await test.step('Ann closes the office, and a caller leaves a message', async () => {
        annsPhone.dial('*281');
        await annsPhone.next('CALL_CLOSED');
        await carrier.call(main.number, { from: late });
        await sleep(3500);
        await carrier.hangUp();
      });

      await test.step('the lab has a holiday', async () => {
        await carrier.call(lab.number, { from: onHoliday });
        await bobsPhone.answer();
        await carrier.untilAnswered();
        await bobsPhone.hangUp();
      });
    } finally {
      if (portalIs === 'stopped') await portal.run();
    }

    const queued = ['schedule open Main menu', 'menu 1 Front desk', 'queue Front desk', 'ring_group Ann'];
    for (const [from, story] of [
      [first, [...queued, 'transfer Bob', 'ring Bob', 'connected']],
      [second, [...queued, 'transfer attended Bob', 'connected']],
      [third, [...queued, 'park 1 Ann', 'pickup 1 Bob', 'connected']],
      [late, ['schedule closed box Office mailbox', 'voicemail']],
      [onHoliday, ['schedule holiday Bob', 'ring Bob', 'connected']],
    ])
      await expect.poll(() => office.storiesFrom(from), { timeout: 40_000 }).toEqual([story]);
    await expect
      .poll(() => staff.get(`${office.base}/shared_mailboxes`))
      .toMatchObject({ data: [{ unread: 1 }] });
    expect(await staff.get(`/v2/schedules/${made.schedule_id}`)).toMatchObject({ closed_now: true });
    expect((await staff.get(`/v2/queues/${made.ring_group_id}/report`)).total).toMatchObject({
      answered: 3,
      abandoned: 1,
      exited: 0,
    });
  });
}
