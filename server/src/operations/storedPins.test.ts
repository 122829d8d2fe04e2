import { randomUUID } from 'node:crypto';
import { Pins } from '../core/Pins';
import { switchToken } from '../switch/testing/phones';
import { startTestServer } from '../testing/testServer';
import { sealBarePinsOnce } from './storedPins';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const db = server.database.owner;
const [mailboxPin, pin1, pin2] = ['73019284', '48151623', '42424299'];

async function business() {
  const { staff, add } = await server.addPartner();
  const customer = await add.customer();
  const line = await add.line(customer.id, { voicemail: { pin: mailboxPin } });
  const bridges = `/v2/customers/${customer.id}/conference_bridges`;
  const bridge = await staff.post(bridges, { extension: '700', display_name: 'Meeting', pin1, pin2 });
  const box = db.selectFrom('voicemail_boxes').where('phone_line_id', '=', line.id);
  const room = db.selectFrom('conference_bridges').where('id', '=', bridge.id);
  const statusOf = async (path: string, body: object) => (await agent.send('POST', path, body)).status;

  return {
    staff,
    line,
    bridges,
    bridge,
    stored: async () => JSON.stringify([await box.selectAll().execute(), await room.selectAll().execute()]),
    shown: async () => ({
      mailbox: (await staff.get(`/v2/phone_lines/${line.id}?embed=voicemail`)).voicemail,
      bridge: await staff.get(`/v2/conference_bridges/${bridge.id}`),
    }),
    phone: async (mailbox = mailboxPin, host = pin2) => [
      await statusOf('/switch/v1/mailbox/open', { line_id: line.id, pin: mailbox }),
      await statusOf('/switch/v1/conference/join', {
        bridge_id: bridge.id,
        call_id: randomUUID(),
        pin: host,
      }),
    ],
    async store(write: (pin: string, owner: string) => string) {
      const { id } = await box.select('id').executeTakeFirstOrThrow();
      await db
        .updateTable('voicemail_boxes')
        .set('pin', write(mailboxPin, id))
        .where('id', '=', id)
        .execute();
      await db
        .updateTable('conference_bridges')
        .set({ pin1: write(pin1, bridge.id), pin2: write(pin2, bridge.id) })
        .where('id', '=', bridge.id)
        .execute();
    },
  };
}

const anyPin = new RegExp([mailboxPin, pin1, pin2].join('|'));

test('PINs are stored encrypted, and open for staff and phones', async () => {
  const { staff, stored, shown, phone } = await business();
  expect(await stored()).not.toMatch(anyPin);
  expect(await shown()).toMatchObject({ mailbox: { pin: mailboxPin }, bridge: { pin1, pin2 } });
  expect((await staff.get('/v2/phone_lines?embed=voicemail')).data[0].voicemail.pin).toBe(mailboxPin);
  expect(await phone()).toEqual([200, 200]);
  expect(await phone(pin1, mailboxPin)).toEqual([403, 403]);
});

test('a changed PIN is encrypted too', async () => {
  const { staff, line, bridges, bridge, stored, phone } = await business();
  const pin = '90817263';
  expect(await staff.put(`/v2/phone_lines/${line.id}/voicemail`, { pin })).toMatchObject({ pin });
  expect(await staff.put(`${bridges}/${bridge.id}`, { pin2: pin })).toMatchObject({ pin2: pin });
  expect(await stored()).not.toContain(pin);
  expect(await phone(pin, pin)).toEqual([200, 200]);
});

test('saving the same PIN again is no change', async () => {
  const { staff, line } = await business();
  await staff.put(`/v2/phone_lines/${line.id}/voicemail`, { pin: mailboxPin });
  expect((await staff.get('/v2/audit_log?resource=voicemail_boxes&action=update')).data).toEqual([]);
});

test('bridges are filtered and sorted by their open PINs', async () => {
  const { staff, bridges } = await business();
  for (const pin of ['9999', '1111', '5555'])
    await staff.post(bridges, { extension: `8${pin}`, display_name: 'Other', pin1: pin });
  const pinsOf = async (url: string) => (await staff.get(url)).data.map((found) => found.pin1);

  expect(await pinsOf(`/v2/conference_bridges?pin2=${pin2}`)).toEqual([pin1]);
  expect(await pinsOf(`${bridges}?sort=-pin1`)).toEqual(['9999', '5555', pin1, '1111']);
});

test('bare PINs are encrypted by the one start that finds the step pending, and nothing else changes', async () => {
  const { store, stored, shown, phone } = await business();
  const start = () => sealBarePinsOnce(server.database, server.services.pins);
  await store((pin, owner) => server.services.pins.seal(pin, owner));
  const sealed = await stored();
  await store((pin) => pin);
  const bare = await stored();
  await start();
  expect(await stored()).toBe(bare);

  await db.insertInto('pending_upgrades').values({ name: 'seal PINs' }).execute();
  await Promise.all([start(), start()]);
  const times = (rows: string) => rows.match(/"updated_at":"[^"]+"/g);
  expect(times(await stored())).toEqual(times(bare));
  expect((await stored()).replace(/"updated_at":"[^"]+"/g, '')).toBe(
    sealed.replace(/"updated_at":"[^"]+"/g, ''),
  );
  expect(await db.selectFrom('pending_upgrades').selectAll().execute()).toEqual([]);
  expect(await shown()).toMatchObject({ mailbox: { pin: mailboxPin }, bridge: { pin1, pin2 } });
  expect(await phone()).toEqual([200, 200]);
});

test('PINs from under a lost secret show as none, and let nobody in', async () => {
  const { staff, store, shown, phone } = await business();
  const lost = new Pins('a secret that has since been lost');
  await store((pin, owner) => lost.seal(pin, owner));
  expect(await shown()).toMatchObject({ mailbox: { pin: null }, bridge: { pin1: null, pin2: null } });
  expect(await phone()).toEqual([403, 403]);
  expect(await phone('', '')).toEqual([403, 403]);
  expect((await staff.get('/v2/conference_bridges?pin1=contains:sealed')).total).toBe(0);
});
