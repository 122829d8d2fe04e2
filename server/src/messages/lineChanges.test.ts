import { startTestServer } from '../testing/testServer';
import { fillMailbox } from './testing/messages';
import { wordingOf } from './wording';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff, add, signInAs, transact, partnerId } = partner;

test("a deleted line's messages stay in Trash, where the customer can play, forward and restore them", async () => {
  const customer = await add.customer();
  const line = await add.line(customer.id);
  const { message_id, fax_id } = await fillMailbox(partner, line.id);
  const mailed = new URL(await server.services.mailedLinks.make(partnerId, message_id));
  await staff.delete(`/v2/customers/${customer.id}/phone_lines/${line.id}`);

  const own = await signInAs({ customer_id: customer.id });
  expect((await own.get('/v2/voicemail/messages?status=deleted')).data).toMatchObject([{ id: message_id }]);
  expect((await own.get('/v2/fax/messages?status=deleted')).data).toMatchObject([{ id: fax_id }]);
  expect((await own.get('/v2/fax/folders')).data).toMatchObject([
    { line_deleted: true, trash: 1, can_send: false },
  ]);

  const url = `/v2/phone_lines/${line.id}/voicemail/messages/${message_id}`;
  expect((await own.send('GET', `${url}/audio`)).status).toBe(200);
  expect((await own.send('POST', `${url}/forward`, { email: 'max@mail.example' })).status).toBeLessThan(300);
  const restored = await own.put(url, { status: 'new' });
  expect((await own.get('/v2/voicemail/folders')).data).toMatchObject([{ inbox: 1, trash: 0 }]);
  expect((await transact((tx) => wordingOf(tx, restored, 'max@mail.example'))).facts).not.toEqual([]);
  expect((await server.client().send('GET', mailed.pathname + mailed.search)).status).toBe(404);
});

test.each([
  ['fax', undefined, 'PST'],
  ['fax', 'America/Denver', 'PST'],
  ['voice', undefined, 'PST'],
  ['voice', 'America/Denver', 'MST'],
])(
  'after its customer has moved, the mail of a %s line whose box was given %s is in %s',
  async (mode, timezone, zone) => {
    const { id: customer_id } = await add.customer({ timezone: 'America/New_York' });
    const line = await add.line(customer_id, { mode, voicemail: { timezone } });
    await staff.put(`/v2/customers/${customer_id}`, { timezone: 'America/Los_Angeles' });

    const sender = { from_name: null, from_number: null };
    const message = { ...sender, customer_id, phone_line_id: line.id, created_at: '2026-01-15T18:00:00Z' };
    const { facts } = await transact((tx) => wordingOf(tx, message, 'max@mail.example'));
    expect(facts.at(-1)).toContain(zone);
  },
);
