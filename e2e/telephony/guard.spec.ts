import { outside, outsideTone } from './support/Carrier';
import { placeCalls } from './support/sipp';
import { expect, inEffect, test } from './support/test';

test('an address that guesses passwords is turned away, unless a phone has signed in from it', async ({
  seat,
}) => {
  const account = await (await seat()).provisioned();
  const [stranger, office] = ['127.0.0.66', '127.0.0.77'];
  const guessFrom = (from: string) =>
    placeCalls({
      accounts: [{ ...account, password: 'guess' }],
      from,
      to: outside.answers,
      perSecond: 50,
      calls: 150,
    });
  const call911 = () => placeCalls({ accounts: [account], from: office, to: '911', perSecond: 1, calls: 1 });
  expect(await call911()).toEqual({ 200: 1 });

  const [strangers, offices] = await Promise.all([guessFrom(stranger), guessFrom(office)]);
  expect(strangers.blocked).toBeGreaterThan(50);
  expect(offices).toEqual({ 401: 150 });
  expect(await call911()).toEqual({ 200: 1 });
});

test('a phone on TLS gets encrypted audio, which is required of it only once it has that, and never for 911', async ({
  seat,
  world: { staff, carrier },
}) => {
  const line = await seat();
  const plain = await line.plugIn();
  const plainCall = (to: string) => placeCalls({ accounts: [plain.account], to, perSecond: 1, calls: 1 });
  await staff.put(`/v2/devices/${line.device_id}/ports/${line.port_id}`, { sip_transport: 'TLS' });
  expect(await line.provisioned()).toMatchObject({ isEncrypted: true, server: '127.0.0.1:5061' });
  expect(await plainCall(outside.answers)).toEqual({ 200: 1 });
  await carrier.call(line.number);
  await plain.answer();
  await plain.hangUp();
  await plain.switchOff();
  await expect.poll(line.status).toMatchObject({ state: 'offline' });

  const phone = await line.plugIn();
  phone.dial('911');
  await phone.hears(outsideTone);
  await phone.hangUp();
  await inEffect();
  phone.forget();
  phone.dial(outside.answers);
  await phone.hears(outsideTone);
  await phone.hangUp();
  phone.forget();
  await carrier.call(line.number);
  await phone.answer();
  await phone.hears(outsideTone);
  expect(await plainCall(outside.answers)).toEqual({ 488: 1 });
  expect(await plainCall('911')).toEqual({ 200: 1 });
});
