import { sql } from 'kysely';
import { switchToken } from '../../switch/testing/phones';
import { caughtUp } from '../../switch/testing/snapshots';
import { startTestServer } from '../../testing/testServer';
import { withMailbox } from '../testing/messages';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);

async function watchedBox() {
  const mailbox = await withMailbox(server);
  const snapshot = await caughtUp(agent);
  const isFull = async () => (await caughtUp(agent, snapshot)).line(mailbox.line.id)?.voicemail.is_full;
  return { ...mailbox, isFull };
}

test('a box is full at 1,000 messages, keeps one that was already recorded, and has room once some are deleted', async () => {
  const { owner, staff, box, line, partnerId, leave, isFull } = await watchedBox();
  await fill({ partnerId, line }, 999);
  expect(await isFull()).toBe(false);
  const last = await leave();
  expect(await isFull()).toBe(true);
  const { steps } = await agent.post('/switch/v1/route', {
    call_id: 'c1',
    endpoint: 'trunk',
    from: '+12125550100',
    to: `+${line.number}`,
  });
  expect(steps.at(-1)).toMatchObject({ type: 'voicemail', is_full: true });
  expect(JSON.stringify(await staff.get(`/v2/phone_lines/${line.id}/diagnosis`))).toContain('voicemail_full');

  for (const id of [last, await leave()]) await owner.delete(`${box}/messages/${id}`);
  expect(await isFull()).toBe(false);
});

test('a box is full at 10,000 messages with those in Trash', async () => {
  const { line, partnerId, transact, leave, isFull } = await watchedBox();
  await fill({ partnerId, line }, 9999, 'deleted');
  expect(await isFull()).toBe(false);
  const id = await leave();
  expect(await isFull()).toBe(true);
  await transact((tx) => sql`delete from voicemail_messages where id = ${id}`.execute(tx));
  expect(await isFull()).toBe(false);
});

test("the account's holder is mailed once when a box fills", async () => {
  const { staff, line, partnerId, leave } = await watchedBox();
  const { email } = await staff.get(`/v2/customers/${line.customer_id}`);
  const notices = async () =>
    (await server.mailTo(email)).filter(({ subject }) => subject.endsWith('is full'));
  await fill({ partnerId, line }, 998);
  await leave();
  expect(await notices()).toEqual([]);
  await leave();
  await leave();
  expect(await notices()).toMatchObject([{ subject: `The voicemail of ${line.label} is full` }]);
});

test("a former user's messages leave room for the next user's", async () => {
  const { line, partnerId, transact, leave, isFull } = await watchedBox();
  await fill({ partnerId, line }, 999);
  await leave();
  expect(await isFull()).toBe(true);
  const vacated = { id: line.id, customer_id: line.customer_id, has_former_settings: false };
  await transact((tx) =>
    tx
      .insertInto('vacated_lines')
      .values({ ...vacated, history_from: new Date(Date.now() + 1) })
      .execute(),
  );
  expect(await isFull()).toBe(false);
});

async function fill({ partnerId, line }, count: number, status = 'new') {
  const { owner } = server.database;
  const { rows } = await sql`
    insert into files (partner_id, customer_id, content_type, content)
    select ${partnerId}, ${line.customer_id}, 'audio/wav', '' from generate_series(1, ${count}) returning id`.execute(
    owner,
  );
  await sql`
    insert into voicemail_messages (partner_id, customer_id, phone_line_id, file_id, duration, status, deleted_at)
    select ${partnerId}, ${line.customer_id}, ${line.id}, unnest(${rows.map(({ id }) => id)}::uuid[]), 3,
           ${status}, ${status === 'new' ? null : new Date()}`.execute(owner);
}
