import { jest } from '@jest/globals';
import { maxAttempts } from '../../core/jobs/attempts';
import { voiceWav } from '../../demo/media';
import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';
import { audio, withMailbox } from '../testing/messages';

const server = await startTestServer();
afterEach(() => jest.restoreAllMocks());

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const open = (link: string) => server.client().send('GET', link.replace('https://portal.example', ''));
const linkIn = ({ text }) => /https:\S+/.exec(text)[0];

test('a message arrives unread, plays as it was recorded, and is counted', async () => {
  const { owner, box, leave, line } = await withMailbox(server);
  const id = await leave();
  expect((await owner.get(`${box}/messages`)).data).toMatchObject([
    { id, from_name: 'Max Planck', from_number: '+12125550100', duration: 3, unread: true, status: 'new' },
  ]);
  const { body, headers } = await owner.send('GET', `${box}/messages/${id}/audio`);
  expect(audio.equals(body)).toBe(true);
  expect(headers['content-disposition']).toContain('voicemail-2026-03-01-12125550100.wav');

  await leave();
  expect(await owner.put(`${box}/messages/${id}`, { unread: false })).toMatchObject({ unread: false });
  expect((await owner.get('/v2/voicemail/folders')).data).toMatchObject([
    { id: line.id, inbox: 2, unread: 1, trash: 0 },
  ]);
  expect((await owner.get('/v2/voicemail/messages?unread=true')).total).toBe(1);
});

test("a contact's name stands for the caller, and is searched", async () => {
  const { owner, leave } = await withMailbox(server);
  await leave();
  await leave({ from_number: 'anonymous', from_name: null });
  await owner.post('/v2/contacts', { name: 'Zoë', phone_number: '212 555 0100' });
  for (const q of ['zoe', '555-0100']) {
    expect((await owner.get(`/v2/voicemail/messages?q=${q}`)).data).toMatchObject([{ from_name: 'Zoë' }]);
  }
});

test('what is shorter than the minimum, or no WAV, is not kept', async () => {
  const { owner, box, leave, countFiles } = await withMailbox(server);
  await owner.put(box, { min_duration: 4 });
  expect(await leave()).toBeUndefined();
  await expect(leave({ audio: Buffer.from('noise') })).rejects.toThrow('must be a WAV');
  expect(await countFiles()).toBe(0);
  expect(await leave({ audio: voiceWav(4, 'longer') })).toBeDefined();
});

test('Trash keeps a message for 30 days, and one that was restored for good', async () => {
  const { owner, box, leave, transact, countFiles } = await withMailbox(server);
  const [old, recent, restored] = [await leave(), await leave(), await leave()];
  for (const [id, days] of [
    [old, 30.1],
    [recent, 29.9],
    [restored, 31],
  ] as const) {
    await owner.delete(`${box}/messages/${id}`);
    await transact((tx) =>
      tx
        .updateTable('voicemail_messages')
        .set({ deleted_at: daysAgo(days) })
        .where('id', '=', id)
        .execute(),
    );
  }
  await owner.delete(`${box}/messages/${old}`);
  await owner.put(`${box}/messages/${restored}`, { status: 'new' });

  await server.runSchedules();
  expect((await owner.get(`${box}/messages?status=deleted`)).data).toMatchObject([{ id: recent }]);
  expect((await owner.get(`${box}/messages`)).data).toMatchObject([{ id: restored }]);
  expect(await countFiles()).toBe(2);
});

test('forwarding mails the recording, and is audited as playing is not', async () => {
  const { owner, box, leave } = await withMailbox(server);
  const [id, email] = [await leave(), freshEmail()];
  await owner.put(`${box}/messages/${id}`, { unread: false });
  expect((await owner.send('POST', `${box}/messages/${id}/forward`, { email: 'max' })).status).toBe(422);
  await owner.post(`${box}/messages/${id}/forward`, { email, note: 'For you' });

  const [mail] = await server.mailTo(email);
  expect(mail.subject).toBe('Fwd: Voicemail from Max Planck, (212) 555-0100');
  expect(mail.text).toMatch(/^Sam Staff has forwarded.*For you/s);
  expect(audio.equals(mail.attachments[0].content)).toBe(true);
  expect((await owner.get('/v2/audit_log')).data).toMatchObject([{ action: 'forward', resource_id: id }]);
});

test('whoever forwards a message is told when its mail is given up', async () => {
  const { owner, box, leave } = await withMailbox(server);
  const [id, email, sender] = [await leave(), freshEmail(), (await owner.get('/v2/me')).email];
  const { mailer } = server.services;
  const { send } = mailer;
  jest
    .spyOn(mailer, 'send')
    .mockImplementation((mail) => (mail.to === email ? Promise.reject(new Error('Unknown')) : send(mail)));
  await owner.post(`${box}/messages/${id}/forward`, { email });

  for (let attempt = 1; attempt < maxAttempts; attempt++) expect(await server.mailTo(sender)).toEqual([]);
  await server.runJobs();
  expect(await server.mailTo(sender)).toMatchObject([
    { subject: `Your voicemail did not reach ${email}`, text: expect.stringContaining('Max Planck') },
  ]);
});

describe('the notice', () => {
  async function notified(settings: object) {
    const mailbox = await withMailbox(server);
    const email = freshEmail();
    await mailbox.owner.put(mailbox.box, {
      notify_by_email: true,
      emails: [email],
      timezone: 'America/New_York',
      ...settings,
    });
    const id = await mailbox.leave();
    const [mail] = await server.mailTo(email);
    return { ...mailbox, id, mail };
  }

  test("carries the recording, and gives the time in the box's zone", async () => {
    const { mail } = await notified({ attach_audio: 'attachment' });
    expect(mail.text).toMatch(/February 28, 2026 at 11:30:00\sPM EST/);
    expect(audio.equals(mail.attachments[0].content)).toBe(true);
  });

  test('carries neither recording nor key when the box says so', async () => {
    const { mail } = await notified({ attach_audio: 'no' });
    expect([mail.attachments, linkIn(mail)]).toEqual([[], 'https://portal.example/voicemail/all']);
  });

  test.each([
    ['listen_link', 'inline'],
    ['download_link', 'attachment'],
  ])('with a %s opens without a sign-in, until the message is gone', async (attach_audio, disposition) => {
    const { mail, staff, url } = await notified({ attach_audio, delete_after_notify: true });
    const { body, headers } = await open(linkIn(mail));
    expect([mail.attachments, audio.equals(body)]).toEqual([[], true]);
    expect(headers['content-disposition']).toMatch(new RegExp(`^${disposition};`));
    await staff.delete(url);
    expect((await open(linkIn(mail))).body.detail).toBe('This message has been deleted.');
  });

  test('has a link that expires, and that cannot be altered', async () => {
    const { partnerId, id, mail } = await notified({ attach_audio: 'listen_link' });
    const expired = await server.services.mailedLinks.make(partnerId, id, daysAgo(7.1));
    for (const link of [expired, linkIn(mail).slice(0, -4)]) {
      expect((await open(link)).body).toMatchObject({
        status: 404,
        detail: expect.stringContaining('expired'),
      });
    }
  });

  test('moves the message to Trash only when every address has been sent it', async () => {
    const { owner, box, leave } = await withMailbox(server);
    const [good, bad] = [freshEmail(), freshEmail()];
    await owner.put(box, { notify_by_email: true, emails: [good, bad], delete_after_notify: true });
    const { mailer } = server.services;
    const { send } = mailer;
    jest
      .spyOn(mailer, 'send')
      .mockImplementation((mail) => (mail.to === bad ? Promise.reject(new Error('Full')) : send(mail)));
    await leave();
    await server.runJobs();
    expect((await owner.get(`${box}/messages`)).total).toBe(1);

    jest.restoreAllMocks();
    expect([await server.mailTo(bad), await server.mailTo(good)].map(({ length }) => length)).toEqual([1, 1]);
    expect((await owner.get(`${box}/messages?status=deleted`)).total).toBe(1);
  });

  test('that only reaches the outbox deletes nothing', async () => {
    Object.assign(server.services.mailer, { isOutbox: true });
    const { owner, box, mail } = await notified({ attach_audio: 'no', delete_after_notify: true }).finally(
      () => delete server.services.mailer.isOutbox,
    );
    expect(linkIn(mail)).toBe('https://portal.example/voicemail/all');
    expect((await owner.get(`${box}/messages`)).total).toBe(1);
  });

  test('that is only simulated, or on a line without the feature, deletes nothing', async () => {
    const { owner, staff, url, box, leave } = await withMailbox(server);
    const email = freshEmail();
    await staff.put('/v2/partner/sms_sender', { number: '5125550100' });
    await staff.put(url, { features: { sms: true } });
    await owner.put(box, {
      notify_by_email: true,
      emails: [email],
      notify_by_sms: true,
      phones: ['2125550100'],
      delete_after_notify: true,
    });
    await staff.put(url, { features: { voicemail_to_email: false } });
    await leave();
    expect(await server.mailTo(email)).toEqual([]);
    expect((await owner.get(`${box}/messages`)).total).toBe(1);
  });
});
