import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tiffPages } from '../../server/src/messages/formats/tiff';
import { outside, outsideTone } from './support/Carrier';
import type { Phone } from './support/Phone';
import { expect, outbox, test } from './support/test';
import { secondsOfTone, toneWav } from './support/tones';

const lampOf = (phone: Phone) => [...phone.output.matchAll(/Voice-Message: (\d+\/\d+)/g)].at(-1)?.[1];

test('a caller hears the greeting and leaves a tone, which is in the file that the end user downloads', async ({
  seat,
  world,
}) => {
  const [caller, line] = [await seat(), await seat()];
  await line.set('voicemail', {
    skip_instructions: true,
    notify_by_email: true,
    emails: ['desk@mail.example'],
  });
  await world.customer.put(`/v2/phone_lines/${line.id}/voicemail/greeting`, toneWav(1500, 2, 44_100));
  const phone = await caller.plugIn();

  phone.dial(line.number);
  await phone.hears(1500);
  await sleep(5500);
  await phone.hangUp();

  await expect.poll(line.messages).toMatchObject([{ from_number: `+${caller.number}`, unread: true }]);
  const [{ id }] = await line.messages();
  const audio = await world.customer.get(`/v2/phone_lines/${line.id}/voicemail/messages/${id}/audio`);
  expect(secondsOfTone(audio, phone.tone)).toBeGreaterThan(2);
  await expect.poll(line.calls).toMatchObject([{ result: 'voicemail' }]);
  await expect
    .poll(() => outbox(world.portal))
    .toContainEqual(expect.stringContaining('To: desk@mail.example'));
});

test('a message lights the lamp, and is heard and deleted by phone with the PIN', async ({
  seat,
  world: { carrier },
}) => {
  const line = await seat();
  const quietly = { say_time: false, say_caller_id: false, say_duration: false };
  await line.set('voicemail', { pin: '2468', skip_greeting: true, skip_instructions: true, ...quietly });
  await line.set('', { do_not_disturb: true });
  const phone = await line.plugIn();
  await carrier.call(line.number);
  await sleep(5000);
  await carrier.hangUp();
  await expect.poll(() => lampOf(phone)).toBe('1/0');

  phone.dial('*99');
  await phone.next('CALL_ESTABLISHED');
  await phone.press('1111#');
  await sleep(3500);
  expect(await line.messages()).toMatchObject([{ unread: true }]);
  await phone.press('2468#');
  await phone.hears(outsideTone);
  await expect.poll(() => lampOf(phone)).toBe('0/1');
  await phone.press('7');
  await expect.poll(line.messages).toEqual([]);
  await expect.poll(() => lampOf(phone)).toBe('0/0');
});

for (const mode of ['fax', 'voice_fax']) {
  test(`a fax to a ${mode} line arrives whole`, async ({ seat, world: { carrier, customer } }) => {
    const line = await seat({ mode });
    await line.set('', { incoming_fax_mode: 'intercept' });
    const page = '/Courier 30 selectfont 100 600 moveto (Hello) show showpage ';
    const output = `-sOutputFile=${carrier.folder}/outgoing.tif`;
    execFileSync('gs', [
      '-q',
      '-dBATCH',
      '-dNOPAUSE',
      '-sDEVICE=tiffg4',
      '-r204x98',
      '-g1728x1078',
      output,
      '-c',
      page.repeat(2),
    ]);

    await carrier.call(line.number, { context: 'fax' });
    await carrier.ending();
    const faxes = async () => (await customer.get(`/v2/phone_lines/${line.id}/fax/messages`)).data;
    await expect.poll(faxes).toMatchObject([{ pages: 2, from_number: '+13125550142' }]);
    await expect.poll(line.calls).toMatchObject([{ result: 'fax_received', type: 'fax' }]);
  });
}

test('a text file is faxed out, a busy number waits, and a broken PDF fails with its reason', async ({
  seat,
  world: { carrier, customer },
}) => {
  const line = await seat({ mode: 'fax' });
  async function send(to: string, content: string) {
    const faxes = `/v2/phone_lines/${line.id}/fax/messages`;
    const { id } = await customer.post(`${faxes}?${new URLSearchParams({ to })}`, Buffer.from(content));
    const read = async () => (await customer.get(`${faxes}?id=${id}`)).data[0];
    const isOver = ({ delivery_status, attempt }) => attempt > 1 || /delivered|failed/.test(delivery_status);
    await expect.poll(async () => isOver(await read()), { timeout: 70_000 }).toBe(true);
    return read();
  }

  expect(await send(outside.fax, 'Dear Dr. Núñez,\n')).toMatchObject({
    delivery_status: 'delivered',
    pages: 1,
  });
  const received = join(carrier.folder, 'received.tif');
  await expect
    .poll(() => existsSync(received) && tiffPages(readFileSync(received)))
    .toMatchObject([{ width: 1728 }]);
  expect(carrier.calls).toEqual([`+${line.number} > ${outside.fax}`]);

  expect(await send(outside.busy, 'Hello')).toMatchObject({ delivery_status: 'queued', attempt: 2 });
  expect(await send(outside.fax, '%PDF-1.4 nonsense %%EOF')).toMatchObject({
    failure_reason: expect.stringContaining('could not be read'),
  });
  await expect.poll(line.calls).toMatchObject([{ result: 'fax_sent' }, { result: 'fax_send_error' }]);
});
