import { setTimeout as sleep } from 'node:timers/promises';
import { outsideTone } from './support/Carrier';
import { expect, inEffect, test, type Seat } from './support/test';
import { secondsOfTone } from './support/tones';

let extensionsUsed = 0;
const entry = (display_name: string) => ({ extension: String(7000 + ++extensionsUsed), display_name });
const ofCustomer = ({ customer_id }: Seat, part: string) => `/v2/customers/${customer_id}/${part}`;

test('an extension is dialed, and a ring group on a number rings its members together, or in order', async ({
  seat,
  world: { staff, carrier },
}) => {
  const [ann, bob] = [await seat(), await seat()];
  const [annsPhone, bobsPhone] = [await ann.plugIn(), await bob.plugIn()];
  const members = [];
  for (const [line, name] of [
    [ann, 'Ann'],
    [bob, 'Bob'],
  ] as const)
    members.push(
      await staff.post(ofCustomer(line, 'extensions'), { ...entry(name), phone_line_id: line.id }),
    );

  await inEffect();
  annsPhone.dial(members[1].extension);
  expect(await bobsPhone.answer()).toContain(`sip:${members[0].extension}@`);
  await annsPhone.hangUp();

  const [offer] = (await staff.get('/v2/number_inventory?state=TX&limit=1')).data;
  const main = await staff.post('/v2/phone_numbers', { phone_number: offer.phone_number });
  await staff.post(`/v2/phone_numbers/${main.id}/assign`, { customer_id: ann.customer_id });
  const group = await staff.post(ofCustomer(ann, 'ring_groups'), {
    ...entry('Sales'),
    member_ids: members.map(({ id }) => id),
    number_ids: [main.id],
  });
  await inEffect();
  for (const phone of [annsPhone, bobsPhone]) phone.forget();
  await carrier.call(main.number);
  await annsPhone.next('CALL_INCOMING');
  await bobsPhone.answer();
  await annsPhone.next('CALL_CLOSED');
  await bobsPhone.hears(outsideTone);
  await expect.poll(bob.status).toMatchObject({ state: 'live_call' });
  await bobsPhone.hangUp();

  await staff.put(ofCustomer(ann, `ring_groups/${group.id}`), { strategy: 'in_order', timeout: 5 });
  await inEffect();
  await carrier.call(main.number);
  await annsPhone.next('CALL_INCOMING');
  await sleep(1000);
  expect(bobsPhone.hasRung).toBe(false);
  await bobsPhone.answer();
  await bobsPhone.hangUp();
  await expect
    .poll(async () => (await staff.get(`/v2/cdr?to_number=${main.number}`)).data)
    .toMatchObject(Array(2).fill({ result: 'connected', extension_id: group.id, phone_line_id: bob.id }));
});

test('two callers on a bridge hear each other once the host is there, and it ends with the host, recorded', async ({
  seat,
  world: { staff },
}) => {
  const [host, guest] = [await seat(), await seat()];
  const [hostsPhone, guestsPhone] = [await host.plugIn(), await guest.plugIn()];
  const options = { waiting_room: true, end_when_host_leaves: true, record: true, announce: false };
  const bridge = await staff.post(ofCustomer(host, 'conference_bridges'), {
    ...entry('Board'),
    pin1: '11',
    pin2: '22',
    ...options,
  });
  const participants = async () => (await staff.get(`/v2/conference_bridges/${bridge.id}`)).participants;

  await inEffect();
  guestsPhone.dial(bridge.extension);
  await guestsPhone.next('CALL_ESTABLISHED');
  await guestsPhone.press('99#');
  await sleep(4500);
  expect(await participants()).toBe(0);
  await guestsPhone.press('11#');
  await expect.poll(participants).toBe(1);

  hostsPhone.dial(bridge.extension);
  await hostsPhone.next('CALL_ESTABLISHED');
  await hostsPhone.press('22#');
  await Promise.all([hostsPhone.hears(guestsPhone.tone), guestsPhone.hears(hostsPhone.tone)]);
  await hostsPhone.hangUp();
  await guestsPhone.next('CALL_CLOSED');
  await expect.poll(participants).toBe(0);

  const recordings = async () => (await staff.get(`/v2/conference_bridges/${bridge.id}/recordings`)).data;
  await expect.poll(recordings).toHaveLength(1);
  const audio = await staff.get(`/v2/bridge_recordings/${(await recordings())[0].id}/audio`);
  expect(secondsOfTone(audio, hostsPhone.tone)).toBeGreaterThan(0.5);
  expect(await guest.calls()).toMatchObject([{ result: 'connected' }]);
});
