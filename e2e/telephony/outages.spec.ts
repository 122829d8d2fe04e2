import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outside, outsideTone } from './support/Carrier';
import { Phone } from './support/Phone';
import { expect, outbox, test } from './support/test';

test('with the portal down for 10 seconds, phones register, 911 goes out, and nothing is lost or doubled', async ({
  seat,
  world,
}) => {
  const { portal, carrier } = world;
  const [line, mailbox] = [await seat(), await seat()];
  await mailbox.set('voicemail', { skip_greeting: true, skip_instructions: true });
  const phone = await line.plugIn();
  await carrier.call(mailbox.number);
  await expect.poll(mailbox.status).toMatchObject({ call: { callstate: 'active' } });

  await portal.signal('SIGKILL');
  const outage = sleep(10_000);
  try {
    phone.dial('911');
    await phone.hears(outsideTone);
    await phone.hangUp();
    phone.dial(outside.answers);
    expect((await phone.next('CALL_CLOSED')).param).toContain('503');
    const another = await Phone.start(phone.account, 400);
    await another.next('REGISTER_OK').finally(() => another.switchOff());
    await sleep(2000);
    await carrier.hangUp();
    await outage;
  } finally {
    await portal.run();
  }

  expect(carrier.calls).toEqual([`+${line.number} > 911`]);
  await expect
    .poll(line.calls)
    .toMatchObject([{ to_number: '911', result: 'connected' }, { result: 'internal_error' }]);
  await expect.poll(mailbox.messages).toHaveLength(1);
  expect(await mailbox.calls()).toMatchObject([{ result: 'voicemail' }]);
  expect(await line.status()).toMatchObject({ state: 'registered' });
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
  // One for the reseller, and one for the customer.
  await expect
    .poll(() => outbox(portal).filter((mail) => mail.includes('911') && mail.includes(shown)))
    .toHaveLength(2);
});

test('an Asterisk that is killed is started again, and its call is closed', async ({ seat, world }) => {
  const line = await seat();
  const phone = await line.plugIn();
  phone.dial(outside.answers);
  await expect.poll(line.status).toMatchObject({ call: { callstate: 'active' } });

  process.kill(Number(readFileSync(join(world.portal.dataDir, 'switch/asterisk.pid'), 'utf8')), 'SIGKILL');
  await expect.poll(line.calls).toMatchObject([{ result: 'internal_error', cause: 'SWITCH_RESTARTED' }]);
  await phone.hangUp();
  await expect(async () => {
    phone.dial(outside.busy);
    expect((await phone.next('CALL_CLOSED')).param).toContain('486');
  }).toPass({ timeout: 40_000 });
});
