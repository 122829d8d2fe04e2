// The outside of e-mail to fax: the senders' DNS, their mail programs, and an MX that speaks SMTP to the listener.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { afterAll } from '@jest/globals';
import packet from 'dns-packet';
import { dkimSign } from 'mailauth';
import { createTransport } from 'nodemailer';
import { takeCommands } from '../../switch/commands';
import { silentLog } from '../../testing/database';
import { startTestServer } from '../../testing/testServer';
import { FaxListener } from '../fax/mail/FaxListener';
import { pdfOf } from './documents';
import { withMailbox } from './messages';

export const faxDomain = 'fax.acme.example';
export const faxAddress = `2125550100@${faxDomain}`;
/** What every sender's SPF record allows. */
export const ownServer = '192.0.2.25';
const strangersServer = '198.51.100.66';
export const letter = { filename: 'letter.pdf', content: pdfOf(1) };

const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const keyRecord = `v=DKIM1; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;
const [noError, serverFailure, noSuchName] = [0, 2, 3];

/** Every domain has the one key and SPF record, unless `zone` says otherwise. A null there is a failing server. */
async function startDns() {
  const zone = new Map<string, string | null>();
  const asked: string[] = [];
  const usual = (name: string) =>
    name.startsWith('_dmarc.')
      ? undefined
      : name.includes('._domainkey.')
        ? keyRecord
        : `v=spf1 ip4:${ownServer} -all`;
  const socket = createSocket('udp4', (query, { port, address }) => {
    const { id, questions } = packet.decode(query);
    const [{ name }] = questions;
    asked.push(name);
    const data = zone.has(name) ? zone.get(name) : usual(name);
    const flags = data === null ? serverFailure : data ? noError : noSuchName;
    const answers = data ? [{ type: 'TXT', name, data }] : [];
    socket.send(packet.encode({ type: 'response', id, flags, questions, answers }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  afterAll(() => void socket.close());
  return { zone, asked, address: `127.0.0.1:${socket.address().port}` };
}

export async function compose(fields: object): Promise<string> {
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail({
    to: faxAddress,
    subject: 'The order',
    text: 'Please see the attachment.',
    attachments: [letter],
    ...fields,
  });
  return message.toString();
}

export async function sign(mail: string, signingDomain: string, options = {}): Promise<string> {
  const key = {
    signingDomain,
    selector: 'mail',
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
  return (
    (await dkimSign(mail, { ...key, ...options, signatureData: [{ ...key, ...options }] })).signatures + mail
  );
}

export interface Handover {
  sender: string;
  to?: string[];
  /** Null if the MX does not say. */
  client?: string | null;
}

/** One connection to the listener. */
export async function openSmtp(port: number) {
  const socket = connect(port, '127.0.0.1');
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  async function reply(): Promise<string> {
    const { value } = await lines.next();
    return value[3] === '-' ? reply() : value;
  }
  const say = (text: string) => (socket.write(`${text}\r\n`), reply());
  const greeting = await reply();
  if (greeting.startsWith('220')) await say('EHLO mx.acme.example');

  /** Returns the first reply that refuses, or else the one to the data. */
  async function send(mail: string, { sender, to = [faxAddress], client = strangersServer }: Handover) {
    const commands = [
      ...(client
        ? [`XFORWARD NAME=[UNAVAILABLE] ADDR=${client}`, 'XFORWARD HELO=mail.example PROTO=ESMTP']
        : []),
      `MAIL FROM:<${sender}>`,
      ...to.map((address) => `RCPT TO:<${address}>`),
      'DATA',
    ];
    for (const command of commands) {
      const answer = await say(command);
      if (/^[45]/.test(answer)) return answer;
    }
    return say(`${mail.replace(/^\./gm, '..').replace(/\r\n$/, '')}\r\n.`);
  }
  return { greeting, send, close: () => void socket.destroy() };
}

export async function startMailWorld() {
  const dns = await startDns();
  const server = await startTestServer({
    env: { PATCHBAY_FAX_DOMAIN: faxDomain, PATCHBAY_FAX_PORT: '0', PATCHBAY_FAX_DNS: dns.address },
  });

  async function listen(settings = {}) {
    const listener = new FaxListener(
      server.services,
      { domain: faxDomain, ...server.services.config.faxListener!, ...settings },
      silentLog,
    );
    return { port: await listener.listen(), close: () => listener.close() };
  }
  const { port, close } = await listen();
  afterAll(close);

  async function deliver(mail: string, handover: Handover) {
    const smtp = await openSmtp(port);
    return smtp.send(mail, handover).finally(smtp.close);
  }

  /** A new reseller's line, which lists `from`. The address has a domain of its own, unless it is given. */
  async function withListed(from = `ada@${randomUUID()}.example`) {
    const mailbox = await withMailbox(server);
    const { staff, url, line, owner, faxes } = mailbox;
    const [senders, domain] = [`/v2/phone_lines/${line.id}/fax_senders`, from.split('@')[1]];
    await staff.put(url, { outgoing_fax_email2fax: true });
    await staff.put(senders, { emails: [from] });
    const invitation = (await server.mailTo(from)).at(-1)!;
    const [confirmation] = /confirm-\S+/.exec(invitation.text)!;

    /** As its owner would: signed, though from a server that SPF does not name. */
    async function mail(fields: { to?: string | string[]; [field: string]: unknown } = {}) {
      const to = [fields.to ?? faxAddress].flat();
      return deliver(await sign(await compose({ from, ...fields }), domain), { sender: from, to });
    }
    return {
      ...mailbox,
      from,
      domain,
      senders,
      invitation,
      confirmation,
      mail,
      confirm: () => mail({ to: confirmation, attachments: [] }),
      sent: async () => (await owner.get(faxes)).data,
    };
  }

  async function withSender(address?: string) {
    const listed = await withListed(address);
    await listed.confirm();
    const earlier = (await server.mailTo(listed.from)).length;
    /** The mails to the sender since they confirmed. It runs every job, so a fax that is still queued fails. */
    return { ...listed, told: async () => (await server.mailTo(listed.from)).slice(earlier) };
  }

  const takeFaxes = () => server.database.as(null)(takeCommands);
  return { server, dns, port, listen, deliver, withListed, withSender, takeFaxes };
}
