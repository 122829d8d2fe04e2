import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { outboxMailer, smtpMailer } from './mailers';

const mail = {
  to: 'zoe@mail.example',
  sender: 'Núñez, Sons\r\nBcc: x@mail.example',
  subject: 'Héllo',
  text: 'Línea',
};

const passwordsSeen = [];
const signedIn = 'smtp://portal:p%40ss@127.0.0.1:0';

/** A server that offers no TLS. */
async function withSmtpServer(onRcptTo, work, address = signedIn) {
  const received = [];
  const url = new URL(address);
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    authOptional: !url.password,
    onAuth({ username, password }, _session, done) {
      passwordsSeen.push(password);
      return password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password'));
    },
    onRcptTo,
    onData: async (stream, { envelope }, done) => {
      received.push({
        recipients: envelope.rcptTo.map(({ address }) => address),
        mail: await simpleParser(stream),
      });
      done();
    },
  });
  const listener = server.listen(0, url.hostname);
  await once(listener, 'listening');
  try {
    url.port = listener.address().port;
    await work(smtpMailer(url.href, 'portal@acme.example'));
  } finally {
    await new Promise((resolve) => server.close(resolve));
  }
  return received;
}

test('SMTP signs in and delivers to the one recipient, whatever the names hold', async () => {
  const [received] = await withSmtpServer(
    (_address, _session, done) => done(),
    (mailer) => mailer.send(mail),
  );
  expect(received.recipients).toEqual(['zoe@mail.example']);
  expect(received.mail).toMatchObject({ subject: 'Héllo', text: expect.stringContaining('Línea') });
  expect(received.mail.from.value).toEqual([expect.objectContaining({ address: 'portal@acme.example' })]);
  expect(received.mail.headers.has('bcc')).toBe(false);
});

test('an attachment arrives byte for byte, with its name and type', async () => {
  const content = Buffer.from([0, 10, 13, 255]);
  const [received] = await withSmtpServer(
    (_address, _session, done) => done(),
    (mailer) =>
      mailer.send({ ...mail, attachments: [{ fileName: 'a.wav', contentType: 'audio/wav', content }] }),
  );
  expect(received.mail.attachments).toMatchObject([{ filename: 'a.wav', contentType: 'audio/wav', content }]);
});

test('a refusal by the mail server is a failure, so that the job is tried again', async () => {
  const refuse = (_address, _session, done) => done(new Error('Mailbox full'));
  await withSmtpServer(refuse, (mailer) => expect(mailer.send(mail)).rejects.toThrow('Mailbox full'));
});

// Only the usual name of loopback is trusted, so this one stands for another machine. macOS does not answer on it.
(process.platform === 'linux' ? describe : describe.skip)(
  'a mail server elsewhere that offers no TLS',
  () => {
    const accept = (_address, _session, done) => done();

    test.each([
      'smtp://portal:p%40ss@127.0.0.2:0',
      'smtp://portal:p%40ss@127.0.0.2:0?requireTLS=false',
      'smtp://portal:p%40ss@127.0.0.2:0?ignoreTLS=true',
      'smtp://127.0.0.2:0',
    ])('gets neither password nor mail from %s', async (address) => {
      passwordsSeen.length = 0;
      const send = (mailer) =>
        expect(mailer.send(mail)).rejects.toThrow(/^The mail could not be handed to the mail server.$/);
      expect(await withSmtpServer(accept, send, address)).toEqual([]);
      expect(passwordsSeen).toEqual([]);
    });

    test('can be excused if it takes no password', async () => {
      const address = 'smtp://127.0.0.2:0?requireTLS=false';
      expect(await withSmtpServer(accept, (mailer) => mailer.send(mail), address)).toHaveLength(1);
    });
  },
);

test('a mail whose time is up is dropped in mid-exchange', async () => {
  const limit = new AbortController();
  const received = await withSmtpServer(
    () => limit.abort(),
    (mailer) => expect(mailer.send(mail, limit.signal)).rejects.toThrow('could not be handed'),
  );
  expect(received).toEqual([]);
});

test('the outbox gets one whole file for each mail', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'patchbay-outbox-'));
  await outboxMailer(join(folder, 'outbox'), 'portal@acme.example').send(mail);
  const files = readdirSync(join(folder, 'outbox'));
  expect(files).toEqual([expect.stringMatching(/\.eml$/)]);
  expect((await simpleParser(readFileSync(join(folder, 'outbox', files[0])))).subject).toBe('Héllo');
  rmSync(folder, { recursive: true });
});

test('a support address takes the replies, and is named under the text', async () => {
  const [received] = await withSmtpServer(
    (_address, _session, done) => done(),
    (mailer) => mailer.send({ ...mail, replyTo: 'help@acme.example' }),
  );
  expect(received.mail.replyTo.value).toMatchObject([{ address: 'help@acme.example' }]);
  expect(received.mail.text).toContain('For help, write to help@acme.example.');
});
