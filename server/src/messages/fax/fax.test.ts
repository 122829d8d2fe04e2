import { faxCallMs, SimulatedFaxes } from '../../demo/SimulatedFaxes';
import { takeCommands } from '../../switch/commands';
import { freshEmail } from '../../testing/fixtures';
import { startTestServer } from '../../testing/testServer';
import { recordFaxOutcome } from '../intake';
import { audio, tiff, withMailbox } from '../testing/messages';

const server = await startTestServer();
const asSwitch = server.database.as(null);
const letter = Buffer.from('Dear Max,');
// What an earlier test left queued.
beforeEach(() => asSwitch(takeCommands));

async function withSentFax(to = '(212) 555-0100') {
  const mailbox = await withMailbox(server);
  const { owner, faxes, transact } = mailbox;
  const fax = await owner.post(`${faxes}?${new URLSearchParams({ to, file_name: 'letter.exe' })}`, letter);
  return {
    ...mailbox,
    fax,
    read: () => owner.get(`${faxes}/${fax.id}`),
    report: (outcome) => transact((tx) => recordFaxOutcome(tx, { faxId: fax.id, ...outcome })),
  };
}

test('a received fax opens as pages, as a PDF and as it came', async () => {
  const { owner, faxes, deliver } = await withMailbox(server);
  const url = `${faxes}/${await deliver()}`;
  expect(await owner.get(url)).toMatchObject({
    direction: 'inbound',
    pages: 2,
    unread: true,
    delivery_status: null,
  });
  expect(tiff.equals(await owner.get(`${url}/file`))).toBe(true);
  expect((await owner.get(`${url}/file?format=pdf`)).toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await owner.get(`${url}/image?page=2`)).toString('latin1', 1, 4)).toBe('PNG');
  expect((await owner.send('GET', `${url}/image?page=3`)).status).toBe(404);
  await expect(deliver({ document: letter })).rejects.toThrow('must be a TIFF');
});

test('folders count what their lists hold, and search looks at the other end', async () => {
  const { owner, faxes, deliver, line } = await withSentFax('312 555 0111');
  await deliver();
  const trashed = await deliver();
  await owner.delete(`${faxes}/${trashed}`);
  const total = async (query: string) => (await owner.get(`${faxes}?${query}`)).total;
  expect((await owner.get('/v2/fax/folders')).data).toMatchObject([
    { inbox: 1, sent: 1, trash: 1, unread: 1, can_send: true },
  ]);
  for (const query of [
    'direction=inbound',
    'direction=outbound',
    'status=deleted',
    'q=planck',
    'q=0111',
    'q=letter',
  ]) {
    expect([query, await total(query)]).toEqual([query, 1]);
  }
  expect(await total(`q=${line.number}`)).toBe(0);
  await owner.put(`${faxes}/${trashed}`, { status: 'new' });
  expect(await total('direction=inbound')).toBe(2);
});

test.each([
  [true, ['fax-2026-03-01-12125550100.pdf']],
  [false, []],
])("the line's settings decide the notices (attach: %s)", async (attach, names) => {
  const { owner, staff, url, faxes, deliver } = await withMailbox(server);
  const email = freshEmail();
  await staff.put(url, { fax_emails: [email] });
  await deliver();
  await staff.put(url, {
    incoming_fax_notify_by_email: true,
    incoming_fax_notify_by_email_attach: attach,
    incoming_fax_notify_by_portal: false,
  });
  const id = await deliver();
  const mails = await server.mailTo(email);
  expect(mails.map(({ attachments }) => attachments.map(({ fileName }) => fileName))).toEqual([names]);
  expect((await owner.get(`${faxes}/${id}`)).unread).toBe(false);
});

test('a fax goes to the switch once, and is delivered only when the switch says so', async () => {
  const { fax, line, read, report, owner, faxes } = await withSentFax();
  await report({ delivered: true });
  expect(await read()).toMatchObject({ delivery_status: 'queued', unread: false, pages: null });

  expect(await asSwitch(takeCommands)).toMatchObject([
    { id: fax.id, type: 'send_fax', from: `+${line.number}`, to: '+12125550100' },
  ]);
  expect(await asSwitch(takeCommands)).toEqual([]);
  expect((await read()).delivery_status).toBe('sending');

  await report({ delivered: true, pages: 1 });
  await report({ delivered: false, reason: 'A stray second report' });
  await server.runJobs();
  await server.runJobs();
  expect(await read()).toMatchObject({ delivery_status: 'delivered', pages: 1, failure_reason: null });
  expect((await owner.send('GET', `${faxes}/${fax.id}/file`)).headers['content-disposition']).toMatch(
    /\.txt"$/,
  );
  expect((await owner.send('GET', `${faxes}/${fax.id}/file?format=pdf`)).status).toBe(409);
});

test('a fax that no switch takes fails, and is not sent when one comes back', async () => {
  const { read } = await withSentFax();
  await server.runJobs();
  expect(await read()).toMatchObject({
    delivery_status: 'failed',
    failure_reason: expect.stringContaining('not connected'),
  });
  expect(await asSwitch(takeCommands)).toEqual([]);
});

test('a fax that the switch never reports on fails, until a late report corrects that', async () => {
  const { read, report } = await withSentFax();
  await asSwitch(takeCommands);
  await server.runJobs();
  expect((await read()).delivery_status).toBe('sending');
  await server.runJobs();
  expect((await read()).failure_reason).toContain('never confirmed');
  await report({ delivered: true });
  expect(await read()).toMatchObject({ delivery_status: 'delivered', failure_reason: null });
});

test.each([
  ['2125550100', { delivery_status: 'delivered' }],
  ['2125550199', { delivery_status: 'queued', attempt: 2 }],
])('the simulated switch reports on a fax to %s', async (to, outcome) => {
  const { read } = await withSentFax(to);
  const simulator = new SimulatedFaxes();
  await asSwitch(async (tx) => simulator.tick(tx, await takeCommands(tx), 0));
  expect((await read()).delivery_status).toBe('sending');
  await asSwitch((tx) => simulator.tick(tx, [], faxCallMs));
  expect(await read()).toMatchObject(outcome);
});

test('a fax that cannot be sent is refused with the reason, and nothing is kept', async () => {
  const { owner, staff, url, faxes, countFiles } = await withMailbox(server);
  const refusal = async (to: string, file = letter) => {
    const { status, body } = await owner.send('POST', `${faxes}?${new URLSearchParams({ to })}`, file);
    return `${status} ${body.detail}`;
  };
  expect(await refusal('555')).toMatch(/^422 to: Must be a phone number/);
  expect(await refusal('+44 20 7946 0123')).toMatch(/^422 to: .*international calling is off/);
  expect(await refusal('876 555 0100')).toMatch(/^422 to: .*international calling is off/);
  expect(await refusal('2125550100', audio)).toMatch(/^422 file: This is not a text/);
  expect(await refusal('2125550100', Buffer.alloc(0))).toMatch(/^422 file: The file is empty/);
  expect(await refusal('2125550100', Buffer.alloc(10 * 1024 * 1024 + 1, 'a'))).toMatch(/^413/);
  await staff.put(url, { outgoing_fax_web_enabled: false });
  expect(await refusal('2125550100')).toMatch(/^409 .*is off for this line/);
  await staff.put(url, { outgoing_fax_web_enabled: true, status: 'disabled' });
  expect(await refusal('2125550100')).toMatch(/^409 This line is disabled/);
  expect(await countFiles()).toBe(0);

  await staff.put(url, { status: 'enabled', international_calling: true });
  expect(await owner.post(`${faxes}?to=%2B442079460123`, tiff)).toMatchObject({
    to_number: '+442079460123',
    pages: 2,
  });
});
