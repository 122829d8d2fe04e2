import { join } from 'node:path';
import { BarePhone } from './support/BarePhone';
import { outside } from './support/Carrier';
import { FaxMachine, writeShortFax } from './support/FaxMachine';
import { expect, inEffect, test as base, type Seat } from './support/test';

const patiently = { timeout: 60_000, intervals: [250] };

const test = base.extend<{ office: { line: Seat; machine: FaxMachine } }>({
  office: async ({ seat, world: { carrier } }, use) => {
    const [line, machine] = [await seat({ mode: 'fax' }), new FaxMachine()];
    writeShortFax(join(carrier.folder, 'outgoing.tif'));
    try {
      await machine.start(await line.provisioned());
      await expect.poll(line.status).toMatchObject({ state: 'registered' });
      await use({ line, machine });
    } finally {
      await machine.stop();
    }
  },
});
test.describe.configure({ timeout: 180_000 });

test('with re-invite, the carrier gets T.38 in both directions although the machine stays with audio', async ({
  office: { line, machine },
  world: { carrier },
}) => {
  await line.set('', {
    incoming_fax_mode: 'machine',
    incoming_fax_mode_machine_t38: false,
    incoming_fax_mode_machine_t38_reinvite: true,
    outgoing_fax_machine_t38: false,
    outgoing_fax_machine_t38_reinvite: true,
  });
  await machine.send(outside.fax);
  await expect.poll(() => carrier.faxes, patiently).toEqual(['SUCCESS T38']);
  expect(machine.offersOfEcm()).toContain(true);

  await carrier.call(line.number, { context: 'fax' });
  await expect.poll(() => machine.faxes, patiently).toEqual(['sent SUCCESS audio', 'received SUCCESS audio']);
  expect(carrier.faxes).toEqual(['SUCCESS T38', 'SUCCESS T38']);
});

test('a stored fax is passed on in either direction, and the switch offers no ECM if told not to', async ({
  office: { line, machine },
  world: { carrier, customer },
}) => {
  await line.set('', {
    incoming_fax_mode: 'machine',
    incoming_fax_mode_machine_sf: true,
    outgoing_fax_machine_sf: true,
    outgoing_fax_machine_disable_ecm: true,
  });
  await machine.send(outside.fax);
  await expect.poll(() => carrier.faxes, patiently).toEqual(['SUCCESS T38']);
  expect(carrier.calls).toEqual([`+${line.number} > ${outside.fax}`]);
  expect(new Set(machine.offersOfEcm())).toEqual(new Set([false]));

  await carrier.call(line.number, { context: 'fax' });
  await expect.poll(() => machine.faxes, patiently).toEqual(['sent SUCCESS T38', 'received SUCCESS T38']);
  await expect
    .poll(line.calls)
    .toMatchObject([{ result: 'fax_sent' }, { result: 'fax_sent' }, { result: 'fax_received' }]);
  expect((await customer.get(`/v2/phone_lines/${line.id}/fax/messages`)).data).toEqual([]);
});

test('a fax for a machine that is offline goes to the inbox, while a line that may not fax is cut off', async ({
  office: { line, machine },
  seat,
  world: { carrier, customer },
}) => {
  const offline = await seat({ mode: 'fax' });
  await offline.set('', { incoming_fax_mode: 'machine', incoming_fax_mode_machine_sf: true });
  await line.set('', { mode: 'voice_fax', outgoing_fax_machine: false });
  await Promise.all([carrier.call(offline.number, { context: 'fax' }), machine.send(outside.answers)]);

  await expect.poll(line.calls, patiently).toMatchObject([{ result: 'restricted_number' }]);
  const inbox = async () => (await customer.get(`/v2/phone_lines/${offline.id}/fax/messages`)).data;
  await expect.poll(inbox, patiently).toMatchObject([{ pages: 1, from_number: '+13125550142' }]);
});

test("a machine's 302 to a stored fax is not followed", async ({ seat, world: { carrier } }) => {
  const [line, bystander] = [await seat({ mode: 'fax' }), await seat()];
  await line.set('', { incoming_fax_mode: 'machine', incoming_fax_mode_machine_sf: true });
  const [machine, phone] = [await BarePhone.start(await line.provisioned()), await bystander.plugIn()];
  machine.redirectsTo = `PJSIP/${phone.account.username}`;
  expect(await machine.register()).toBe(200);
  writeShortFax(join(carrier.folder, 'outgoing.tif'));
  await inEffect();

  await carrier.call(line.number, { context: 'fax' });
  await expect.poll(() => machine.redirected, patiently).toBeGreaterThan(0);
  await inEffect();
  expect(phone.hasRung).toBe(false);
});
