import { once } from 'node:events';
import { BlockList, isIPv6 } from 'node:net';
import type { Logger } from 'pino';
import { SMTPServer, type SMTPServerSession } from 'smtp-server';
import type { FaxListenerSettings } from '../../../core/config';
import { TooDemanding } from '../../../core/workers/task';
import { readRecipient } from './addresses';
import type { Envelope } from './authenticate';
import { receiveMail, type Needs } from './receiveMail';
import { Rejection, rejections } from './replies';

/** Well above the attachments' own limit, so that a sender who passes that is told so in their language. */
const mostBytes = 25 * 2 ** 20;
const mostRecipients = 20;
const mostConnections = 16;
/** A sender waits 10 minutes for the reply to its data, and Postfix 5 when it is set up as the manual says. */
const timeLimitMs = 240_000;

/** Takes mail for the fax domain from the operator's MX, over SMTP. */
export class FaxListener {
  private readonly server: SMTPServer;
  private readonly clients = new WeakMap<SMTPServerSession, Envelope['client']>();
  private readonly inHand = new Map<AbortController, Promise<void>>();

  constructor(
    private readonly needs: Needs,
    private readonly settings: FaxListenerSettings & { domain: string },
    private readonly log: Logger,
  ) {
    const isRelay = matcherOf(settings.relays);
    this.server = new SMTPServer({
      name: settings.domain,
      size: mostBytes,
      maxRecipients: mostRecipients,
      maxClients: mostConnections,
      socketTimeout: timeLimitMs + 30_000,
      closeTimeout: 2000,
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      // Of every peer, since only relays get past `onConnect`.
      useXForward: true,
      onConnect: ({ remoteAddress }, done) => done(isRelay(remoteAddress) ? null : rejections.notARelay()),
      onMailFrom: (_, session, done) => {
        this.clients.set(session, takeClient(session));
        done();
      },
      onRcptTo: ({ address }, _, done) =>
        done(readRecipient(address, settings.domain) ? null : rejections.noSuchRecipient()),
      onData: (stream, session, done) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => stream.sizeExceeded || chunks.push(chunk));
        stream.on('end', () => {
          if (stream.sizeExceeded) return done(rejections.tooLarge());
          this.answer(Buffer.concat(chunks.splice(0)), session, done);
        });
      },
    });
    this.server.on('error', (error) => log.debug({ err: error }, 'A connection to the fax listener failed'));
  }

  /** Returns the port, which the system chooses if it is set to 0. */
  async listen(): Promise<number> {
    const { host, port } = this.settings;
    const socket = this.server.listen(port, host);
    await once(socket, 'listening');
    const address = socket.address();
    return typeof address === 'object' && address ? address.port : port;
  }

  /** A mail that is still being read is put off, and its server sends it again. */
  async close(): Promise<void> {
    for (const reading of this.inHand.keys()) reading.abort();
    await new Promise<void>((resolve) => this.server.close(resolve));
    await Promise.all(this.inHand.values());
  }

  private answer(
    mail: Buffer,
    session: SMTPServerSession,
    reply: (rejection: Rejection | null) => void,
  ): void {
    const reading = new AbortController();
    const timer = setTimeout(() => reading.abort(), timeLimitMs);
    const work = this.take(mail, session, reading.signal).then((rejection) => {
      clearTimeout(timer);
      this.inHand.delete(reading);
      reply(rejection);
    });
    this.inHand.set(reading, work);
  }

  private async take(
    mail: Buffer,
    session: SMTPServerSession,
    signal: AbortSignal,
  ): Promise<Rejection | null> {
    const { domain, dnsServers } = this.settings;
    const { mailFrom, rcptTo } = session.envelope;
    const client = this.clients.get(session);
    try {
      await receiveMail(this.needs, {
        mail,
        sender: mailFrom ? mailFrom.address : '',
        recipients: rcptTo.flatMap(({ address }) => readRecipient(address, domain) ?? []),
        client,
        dnsServers,
        signal,
      });
      return null;
    } catch (error) {
      if (error instanceof Rejection) {
        this.log.info({ client: client?.ip, reply: error.message }, 'A mail to the fax domain was not taken');
        return error;
      }
      if (error instanceof TooDemanding) return rejections.ambiguous();
      this.log.error({ err: error }, 'A mail to the fax domain was put off');
      return rejections.unavailable();
    }
  }
}

/** XFORWARD speaks of one mail, and the library would keep it for the connection's next. */
function takeClient({ xForward }: SMTPServerSession): Envelope['client'] {
  const [ip, helo] = [xForward.get('ADDR'), xForward.get('HELO')];
  xForward.clear();
  return typeof ip === 'string' ? { ip, helo: typeof helo === 'string' ? helo : undefined } : undefined;
}

function matcherOf(ranges: string[]): (address: string) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [address = '', prefix] of ranges.map((range) => range.split('/'))) {
    if (prefix) list.addSubnet(address, Number(prefix), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return (address) => list.check(address, familyOf(address));
}
