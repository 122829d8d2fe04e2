import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { jobHandlers } from '../../jobHandlers';
import { startTestServer } from '../../testing/testServer';
import { audio, withMailbox } from '../testing/messages';
import { startTranscriptionServer } from './testing/standIn';
import { longestWaitSeconds } from './transcribe';

const speech = await startTranscriptionServer('a key', 'small');
const server = await startTestServer({
  env: {
    PATCHBAY_TRANSCRIPTION_URL: `${speech.url}/audio/transcriptions`,
    PATCHBAY_TRANSCRIPTION_KEY: 'a key',
    PATCHBAY_TRANSCRIPTION_MODEL: 'small',
  },
});
afterAll(speech.stop);
afterEach(async () => {
  await server.database.owner.deleteFrom('jobs').execute();
  for (const list of [speech.heard, speech.paths, speech.answers]) list.length = 0;
});

const words = 'Hola, soy Ana. ¿Podemos cambiar la cita al miércoles?';

async function transcribing(settings = {}) {
  const mailbox = await withMailbox(server);
  const { owner, box } = mailbox;
  const email = `${randomUUID()}@customer.example`;
  await owner.put(box, { notify_by_email: true, emails: [email], transcription: true, ...settings });
  return {
    ...mailbox,
    mails: () => server.mailTo(email),
    listed: async (client = owner, q = '') => (await client.get(`${box}/messages?q=${q}`)).data,
  };
}

/** Starts the one job of a kind, where `runJobs` would run them all. */
async function run(kind, { transact }) {
  const handler = jobHandlers(server.services).find(({ name }) => name === kind);
  const job = await transact((tx) =>
    tx.deleteFrom('jobs').where('kind', '=', kind).returningAll().executeTakeFirstOrThrow(),
  );
  return { job, done: handler.run(job.payload, transact, new AbortController().signal) };
}

test('the words are in the mail, in the list and in its search', async () => {
  const mailbox = await transcribing();
  const { leave, mails, listed, owner } = mailbox;
  speech.answers.push({ body: { text: ` ${words.replace('. ', '.\r\n')}\n` } });
  await leave();
  await (
    await run('messages.transcribe', mailbox)
  ).done;

  expect(speech.heard.map((heard) => heard.equals(audio))).toEqual([true]);
  expect((await mails()).map(({ text }) => text)).toEqual([expect.stringContaining(`mistakes:\n${words}\n`)]);
  expect(await listed(owner, 'cita miercoles')).toMatchObject([{ transcript: words }]);
  expect(await listed(owner, 'jueves')).toEqual([]);
});

test('the mail leaves after a minute without them, and they still reach the list', async () => {
  const mailbox = await transcribing();
  const { leave, mails, listed } = mailbox;
  let answer;
  speech.answers.push(new Promise((resolve) => (answer = resolve)));
  await leave();
  const transcription = await run('messages.transcribe', mailbox);
  const { job, done } = await run('messages.end_transcript_wait', mailbox);
  await done;
  expect((job.run_at - job.created_at) / 1000).toBeCloseTo(longestWaitSeconds, 0);
  expect((await mails()).map(({ text }) => text)).toEqual([expect.not.stringContaining('transcript')]);

  answer({ body: { text: words } });
  await transcription.done;
  expect([(await mails()).length, (await listed())[0].transcript]).toEqual([1, words]);
});

test.each([
  ['an error', { status: 503, body: {} }, 'answered 503'],
  ['a redirect', { status: 307, headers: { location: '/elsewhere' }, body: {} }, 'answered 307'],
  ['no text', { body: { transcript: words } }, 'cannot be read'],
  ['endless text', { body: { text: 'la '.repeat(30_000) } }, 'cannot be read'],
])('%s from the server releases the mail at once', async (_, answer, reason) => {
  const mailbox = await transcribing();
  speech.answers.push(answer);
  await mailbox.leave();
  await expect((await run('messages.transcribe', mailbox)).done).rejects.toThrow(reason);
  await mailbox.transact((tx) =>
    tx.deleteFrom('jobs').where('kind', '=', 'messages.end_transcript_wait').execute(),
  );
  expect(await mailbox.mails()).toHaveLength(1);
  expect(speech.paths).toEqual(['/v1/audio/transcriptions']);
});

test('a failed transcription is tried again, unless the box has switched it off since', async () => {
  const [kept, stopped] = [await transcribing(), await transcribing()];
  await kept.leave();
  await stopped.leave();
  await server.runJobs();
  await stopped.owner.put(stopped.box, { transcription: false });
  speech.answers.push({ body: { text: words } }, { body: { text: words } });
  await server.runJobs();
  expect([(await kept.listed())[0].transcript, (await stopped.listed())[0].transcript]).toEqual([
    words,
    null,
  ]);
  expect(speech.heard).toHaveLength(3);
});

test.each([
  ['is off', sql`update voicemail_boxes set transcription = false`],
  ['is unconfirmed', sql`update phone_lines set unconfirmed_settings = '{transcription}'`],
])('no audio leaves while transcription %s', async (_, change) => {
  const { leave, mails, transact } = await transcribing();
  await transact((tx) => change.execute(tx));
  await leave();
  expect([(await mails()).length, speech.paths]).toEqual([1, []]);
});

test('staff read the words only by a route that is audited, and the log never holds them', async () => {
  const { leave, listed, staff, box, transact } = await transcribing();
  speech.answers.push({ body: { text: words } });
  const id = await leave();
  await server.runJobs();
  expect([(await listed(staff))[0].transcript, await listed(staff, 'cita')]).toEqual([null, []]);

  expect(await staff.get(`${box}/messages/${id}/transcript`)).toEqual({ transcript: words });
  await staff.delete(`${box}/messages/${id}`);
  const log = await transact((tx) =>
    tx.selectFrom('audit_log').selectAll().where('resource_id', '=', id).execute(),
  );
  expect(log.map(({ action }) => action).sort()).toEqual(['open', 'update']);
  expect(JSON.stringify(log)).not.toContain('Ana');
});
