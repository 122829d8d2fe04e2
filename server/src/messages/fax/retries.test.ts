import { randomUUID } from 'node:crypto';
import { takeCommands } from '../../switch/commands';
import { takeEvents } from '../../switch/intake';
import { startTestServer } from '../../testing/testServer';
import { withMailbox } from '../testing/messages';
import { isWorthRetrying } from './retries';

const server = await startTestServer();
const asSwitch = server.database.as(null);
const busy = { delivered: false, reason: 'The number was busy.' };
beforeEach(() => asSwitch(takeCommands));

test.each([
  [1, 'The number was busy.', true],
  [3, 'USER_BUSY', true],
  [4, 'The number was busy.', false],
  [1, 'Nobody answered.', false],
  [1, 'The fax broke off: Timed out', false],
])('after attempt %i ends with "%s", another follows: %s', (attempt, reason, expected) => {
  expect(isWorthRetrying({ attempt, reason })).toBe(expected);
});

/** The events of one call, named after the command as the agent names them. */
async function report({ id, from, to }, outcome: object, eventId = `fax-${id}:fax`) {
  const [call_id, at] = [`fax-${id}`, new Date().toISOString()];
  const events = [
    { id: `${call_id}:started`, type: 'call.started', at, call_id, endpoint: 'fax', from, to, is_fax: true },
    { id: `${call_id}:ended`, type: 'call.ended', at, call_id },
    { id: eventId, type: 'fax.result', at, fax_id: id, ...outcome },
  ];
  expect((await asSwitch((tx) => takeEvents(tx, events))).unusable).toEqual([]);
}

async function withFax() {
  const mailbox = await withMailbox(server);
  const { owner, faxes, transact } = mailbox;
  const { id } = await owner.post(`${faxes}?to=2125550100`, Buffer.from('Dear Max,'));
  return {
    ...mailbox,
    id,
    read: () => owner.get(`${faxes}/${id}`),
    cancel: () => owner.send('POST', `${faxes}/${id}/cancel`),
    dial: async (outcome: object) => {
      const [command] = await asSwitch(takeCommands);
      await report(command, outcome);
      return command;
    },
    waitItOut: () =>
      transact((tx) =>
        tx
          .updateTable('fax_messages')
          .set({ retry_at: new Date(Date.now() - 1000) })
          .execute(),
      ),
  };
}

test('a busy fax waits five minutes, goes again, and each call is in the log of its line', async () => {
  const { id, read, dial, waitItOut, transact, line } = await withFax();
  const first = await dial(busy);
  const waiting = await read();
  expect(waiting).toMatchObject({ delivery_status: 'queued', attempt: 2, failure_reason: null });
  expect((Date.parse(waiting.next_attempt_at) - Date.now()) / 60_000).toBeCloseTo(5, 0);
  expect(await asSwitch(takeCommands)).toEqual([]);

  await waitItOut();
  const [second] = await asSwitch(takeCommands);
  expect([first.id === id, second.id === id]).toEqual([true, false]);
  await report(first, busy, randomUUID());
  expect(await read()).toMatchObject({ delivery_status: 'sending', attempt: 2, next_attempt_at: null });
  await report(second, { delivered: true, pages: 1 });
  expect(await read()).toMatchObject({ delivery_status: 'delivered', attempt: 2, pages: 1 });
  expect(await transact((tx) => tx.selectFrom('calls').select('phone_line_id').execute())).toEqual(
    Array(2).fill({ phone_line_id: line.id }),
  );
});

test('a fax that is busy four times fails', async () => {
  const { read, dial, waitItOut } = await withFax();
  for (let attempt = 1; attempt <= 4; attempt++) {
    await dial(busy);
    await waitItOut();
  }
  expect(await read()).toMatchObject({ delivery_status: 'failed', failure_reason: busy.reason, attempt: 4 });
  expect(await asSwitch(takeCommands)).toEqual([]);
});

test("an attempt is failed by its own deadline, and not by the one before's", async () => {
  const { read, dial, transact } = await withFax();
  const own = await transact((tx) =>
    tx.selectFrom('jobs').select('id').where('kind', '=', 'messages.fax_deadline').executeTakeFirstOrThrow(),
  );
  await dial(busy);
  const later = await transact((tx) =>
    tx
      .deleteFrom('jobs')
      .where('kind', '=', 'messages.fax_deadline')
      .where('id', '<>', own.id)
      .returningAll()
      .execute(),
  );
  await server.runJobs();
  expect((await read()).delivery_status).toBe('queued');

  await transact((tx) => tx.insertInto('jobs').values(later).execute());
  await server.runJobs();
  expect((await read()).failure_reason).toContain('not connected');
});

test('a fax that was given up for lost is not tried again on a late report', async () => {
  const { read } = await withFax();
  const [command] = await asSwitch(takeCommands);
  await server.runJobs();
  await server.runJobs();
  await report(command, busy);
  expect(await read()).toMatchObject({ delivery_status: 'failed', failure_reason: busy.reason });
});

test('a fax that waits is cancelled, once, in the name of whoever did it', async () => {
  const { id, dial, cancel, waitItOut, staff } = await withFax();
  await dial(busy);
  const cancelled = { status: 200, body: { delivery_status: 'cancelled', next_attempt_at: null } };
  expect(await cancel()).toMatchObject(cancelled);
  expect(await cancel()).toMatchObject(cancelled);
  await waitItOut();
  expect(await asSwitch(takeCommands)).toEqual([]);
  expect((await staff.get(`/v2/audit_log?resource_id=${id}&action=update`)).data).toMatchObject([
    { after: { delivery_status: 'cancelled' } },
  ]);
});

test('a fax that the switch has, or has sent, is not cancelled', async () => {
  const { cancel } = await withFax();
  const [command] = await asSwitch(takeCommands);
  expect(await cancel()).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('already being sent') },
  });
  await report(command, { delivered: true });
  expect(await cancel()).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('not waiting') },
  });
});

test.each([0, 5, 10, 20, 40])(
  'of a cancel and a switch that asks %i ms later, exactly one wins',
  async (ms) => {
    const { cancel, read } = await withFax();
    const later = new Promise((resolve) => setTimeout(resolve, ms));
    const [{ status }, commands] = await Promise.all([cancel(), later.then(() => asSwitch(takeCommands))]);
    expect(['200 0 cancelled', '409 1 sending']).toContain(
      `${status} ${commands.length} ${(await read()).delivery_status}`,
    );
  },
);
