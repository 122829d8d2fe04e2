import { sql } from 'kysely';
import { recordFaxOutcome } from '../../intake';
import { pdfOf } from '../../testing/documents';
import {
  compose,
  faxAddress,
  faxDomain,
  letter,
  openSmtp,
  ownServer,
  sign,
  startMailWorld,
} from '../../testing/mailWorld';

const { server, listen, deliver, withSender, takeFaxes } = await startMailWorld();
beforeEach(takeFaxes);

const taken = /^250 /;

test('a mailed document goes to the switch, and its sender is told that it was delivered', async () => {
  const { mail, sent, told, from, line, transact, owner, faxes } = await withSender();
  expect(await mail()).toMatch(taken);
  const [fax] = await sent();
  expect(fax).toMatchObject({
    to_number: '+12125550100',
    file_name: 'letter.pdf',
    mailed_by: from,
    delivery_status: 'queued',
  });
  expect(letter.content.equals(await owner.get(`${faxes}/${fax.id}/file`))).toBe(true);
  expect(await takeFaxes()).toMatchObject([{ id: fax.id, from: `+${line.number}`, to: '+12125550100' }]);

  await transact((tx) => recordFaxOutcome(tx, { faxId: fax.id, delivered: true, pages: 1 }));
  expect(await told()).toMatchObject([
    {
      subject: 'Your fax to (212) 555-0100 was delivered',
      text: expect.stringContaining('File: letter.pdf\nPages: 1'),
      isAutomatic: true,
    },
  ]);
});

test("a failure and a refusal are told in the customer's language", async () => {
  const { mail, told, staff, line, transact } = await withSender();
  await staff.put(`/v2/customers/${line.customer_id}`, { language: 'es' });
  await mail();
  const [{ id }] = await takeFaxes();
  await transact((tx) => recordFaxOutcome(tx, { faxId: id, delivered: false, reason: 'Nobody answered.' }));
  expect(await told()).toMatchObject([
    { subject: 'Falló su fax a (212) 555-0100', text: expect.stringContaining('Nadie') },
  ]);
  await mail({ attachments: [] });
  expect((await told())[1]).toMatchObject({
    subject: 'No se envió su fax a (212) 555-0100',
    text: expect.stringMatching(/^No había nada adjunto.*Su correo: The order/s),
  });
});

test('a busy fax is told of only when it ends, here by being cancelled', async () => {
  const { mail, told, transact, owner, faxes } = await withSender();
  await mail();
  const [{ id }] = await takeFaxes();
  await transact((tx) =>
    recordFaxOutcome(tx, { faxId: id, delivered: false, reason: 'The number was busy.' }),
  );
  await owner.post(`${faxes}/${id}/cancel`);
  expect(await told()).toMatchObject([{ subject: 'Your fax to (212) 555-0100 was cancelled' }]);
});

test('each number gets one fax, however it is spelt, and a bad one stops no other', async () => {
  const { mail, sent, told } = await withSender();
  const names = [
    '2125550100',
    '+12125550100',
    '1-212-555-0100',
    '312.555.0111',
    '1_646_555_0122',
    '555',
    '011442079460123',
  ];
  expect(await mail({ to: names.map((name) => `${name}@${faxDomain.toUpperCase()}`) })).toMatch(taken);
  expect((await sent()).map(({ to_number }) => to_number).sort()).toEqual([
    '+12125550100',
    '+13125550111',
    '+16465550122',
  ]);
  await takeFaxes();
  expect((await told()).map(({ subject, text }) => `${subject}: ${text}`).sort()).toEqual([
    expect.stringMatching(/^Your fax to \+44 20 7946 0123 was not sent: .*international calling is off/),
    expect.stringMatching(/^Your fax to 555 was not sent: Must be a phone number/),
  ]);
});

test('an MX that delivers twice, even at once, sends one fax, and the same document in a new mail another', async () => {
  const { from, sent } = await withSender();
  const handover = { sender: from, client: ownServer };
  const mail = await compose({ from });
  const replies = await Promise.all(
    [1, 2].map((hop) => deliver(`Received: by mx${hop}\r\n${mail}`, handover)),
  );
  expect([...replies, await deliver(mail, handover)]).toEqual(Array(3).fill(expect.stringMatching(taken)));
  expect(await sent()).toHaveLength(1);
  await deliver(await compose({ from }), handover);
  expect(await sent()).toHaveLength(2);
});

test.each([
  ['line', { outgoing_fax_email2fax: false }, 'E-mail to fax is off'],
  ['line', { status: 'disabled' }, 'This line is disabled'],
  ['customer', { status: 'suspended' }, 'This account is suspended'],
])('a %s with %j sends neither a new fax nor one that waits, and says so', async (what, changes, reason) => {
  const { mail, sent, told, staff, url, line } = await withSender();
  await mail();
  await staff.put(what === 'line' ? url : `/v2/customers/${line.customer_id}`, changes);
  expect(await mail()).toMatch(taken);
  expect(await takeFaxes()).toEqual([]);
  if (what === 'line') expect(await sent()).toMatchObject([{ delivery_status: 'failed' }]);
  expect((await told()).filter(({ text }) => text.includes(reason))).toHaveLength(2);
});

test('a line that had the setting before it could act sends nothing', async () => {
  const { mail, sent, told, transact } = await withSender();
  await transact((tx) =>
    tx
      .updateTable('phone_lines')
      .set({ unconfirmed_settings: ['email_to_fax'] })
      .execute(),
  );
  await mail();
  expect(await sent()).toEqual([]);
  expect(await told()).toMatchObject([{ text: expect.stringContaining('E-mail to fax is off') }]);
});

test('a copy of a mail that was refused is not answered again, nor faxed once it could be', async () => {
  const { from, sent, told, staff, url } = await withSender();
  const mail = await compose({ from });
  const deliverCopy = () => deliver(mail, { sender: from, client: ownServer });
  await staff.put(url, { outgoing_fax_email2fax: false });
  await deliverCopy();
  await deliverCopy();
  await staff.put(url, { outgoing_fax_email2fax: true });
  expect(await deliverCopy()).toMatch(taken);
  expect([(await told()).length, await sent()]).toEqual([1, []]);
});

test('web fax need not be on', async () => {
  const { mail, staff, url } = await withSender();
  await staff.put(url, { outgoing_fax_web_enabled: false });
  await mail();
  expect(await takeFaxes()).toHaveLength(1);
});

test('a refusal names the attachment at fault, and nothing is kept', async () => {
  const { mail, told, countFiles } = await withSender();
  await mail({ attachments: [letter, { filename: 'book.pdf', content: pdfOf(501) }] });
  expect(await told()).toMatchObject([{ text: expect.stringMatching(/500 pages at most.*File: book.pdf/s) }]);
  expect(await countFiles()).toBe(0);
});

test('past 50 faxes in a quarter of an hour, a mail is put off whole', async () => {
  const { mail, sent, owner, faxes } = await withSender();
  const to = Array.from({ length: 20 }, (_, index) => `21255501${10 + index}@${faxDomain}`);
  expect(
    [await mail({ to }), await mail({ to }), await mail({ to })].map((reply) => reply.slice(0, 3)),
  ).toEqual(['250', '250', '451']);
  expect((await owner.get(faxes)).total).toBe(40);
  expect(await mail()).toMatch(taken);
  expect((await sent())[0].to_number).toBe('+12125550100');
});

test('a mail is put off, and not lost, when its fax cannot be stored', async () => {
  const { from, sent } = await withSender();
  const [mail, handover] = [await compose({ from }), { sender: from, client: ownServer }];
  await sql`alter table fax_messages add constraint full_disk check (false) not valid`.execute(
    server.database.owner,
  );
  const reply = await deliver(mail, handover);
  await sql`alter table fax_messages drop constraint full_disk`.execute(server.database.owner);
  expect(reply).toMatch(/^451 /);
  expect(await deliver(mail, handover)).toMatch(taken);
  expect(await sent()).toHaveLength(1);
});

describe('no loop starts', () => {
  test('from a bounce or an automatic reply', async () => {
    const { mail, from, domain, sent, told } = await withSender();
    expect(await mail({ headers: { 'Auto-Submitted': 'auto-replied' } })).toMatch(/^550 .*automatic/);
    expect(await deliver(await sign(await compose({ from }), domain), { sender: '' })).toMatch(
      /^550 .*Bounces/,
    );
    expect([await sent(), await told()]).toEqual([[], []]);
  });

  test("from a program's mail, which is faxed if it has a document and otherwise not answered", async () => {
    const { mail, told } = await withSender();
    const headers = { 'Auto-Submitted': 'auto-generated' };
    expect(await mail({ headers, attachments: [] })).toMatch(/^550 .*no attachment/);
    expect(await told()).toEqual([]);
    expect(await mail({ headers })).toMatch(taken);
  });

  test('from a rule that forwards our notices as if a person did', async () => {
    const { mail, told } = await withSender();
    for (let round = 0; round < 5; round++) await mail({ attachments: [] });
    expect(await mail({ attachments: [] })).toMatch(/^550 /);
    expect(await told()).toHaveLength(5);
  });
});

describe('the listener', () => {
  test.each(['2125550100@elsewhere.example', `2125550100@sub.${faxDomain}`, `sales@${faxDomain}`])(
    'takes no mail for %s',
    async (to) => {
      expect(await deliver('', { sender: 'ada@mail.example', to: [to] })).toMatch(/^550 .*No such recipient/);
    },
  );

  test('refuses a mail past 25 MiB', async () => {
    const mail = `From: ada@mail.example\r\nTo: ${faxAddress}\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(27_000)}`;
    expect(await deliver(mail, { sender: 'ada@mail.example' })).toMatch(/^552 /);
  });

  test.each([
    [['192.0.2.0/24'], /^554 /],
    [['127.0.0.0/8'], /^220 /],
  ])('with the relays %j greets loopback with %s', async (relays, greeting) => {
    const listener = await listen({ relays });
    const smtp = await openSmtp(listener.port);
    smtp.close();
    await listener.close();
    expect(smtp.greeting).toMatch(greeting);
  });
});
