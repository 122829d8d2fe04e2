import { outside, outsideTone } from './support/Carrier';
import { Phone } from './support/Phone';
import { expect, inEffect, outbox, test } from './support/test';

test('with the agent down, a disabled line calls 988 and 933, and nobody is alerted', async ({
  seat,
  world,
}) => {
  const { portal, pbx, carrier } = world;
  const line = await seat();
  const phone = await line.plugIn();
  await line.set('', { status: 'disabled' });

  await pbx.signal('SIGKILL');
  try {
    for (const code of ['988', '933', '911']) {
      phone.dial(code);
      await expect.poll(() => carrier.calls).toContain(`+${line.number} > ${code}`);
      await phone.next('CALL_ESTABLISHED');
      await phone.hangUp();
    }
  } finally {
    await pbx.run();
  }

  await expect
    .poll(line.calls)
    .toMatchObject([{ to_number: '988' }, { to_number: '933' }, { to_number: '911' }]);
  const shown = `${line.number.slice(4, 7)}-${line.number.slice(7)}`;
  // One each to the reseller's owner, its support and the customer, all of the call to 911.
  const subjects = () =>
    outbox(portal).flatMap((mail) => (mail.includes(shown) ? /^Subject: \d+/m.exec(mail)! : []));
  await expect.poll(subjects).toEqual(['Subject: 911', 'Subject: 911', 'Subject: 911']);
});

test('a disabled port registers again and calls 911, and can do nothing else', async ({ seat, world }) => {
  const { staff, carrier } = world;
  const line = await seat();
  const plugged = await line.plugIn();
  await plugged.switchOff();
  await staff.put(`/v2/devices/${line.device_id}/ports/${line.port_id}`, { status: 'disabled' });
  await inEffect();

  const phone = await Phone.start(plugged.account, 400);
  try {
    await phone.next('REGISTER_OK');
    for (const keys of [outside.answers, '*99']) {
      phone.dial(keys);
      expect((await phone.next('CALL_CLOSED')).param).toContain('403');
    }
    phone.dial('911');
    await phone.hears(outsideTone);
    await phone.hangUp();
  } finally {
    await phone.switchOff();
  }
  expect(carrier.calls).toEqual([`+${line.number} > 911`]);
});
