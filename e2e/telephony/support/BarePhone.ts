import { createHash, randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Account } from './Phone';

const md5 = (text: string) => createHash('md5').update(text).digest('hex');
const header = (message: string, name: string) =>
  new RegExp(`^${name}: (.*)\r$`, 'm').exec(message)?.[1] ?? '';

function silence(sequence: number): Buffer {
  const packet = Buffer.alloc(172, 0xff).fill(0, 0, 12).fill(0x80, 0, 1);
  packet.writeUInt16BE(sequence, 2);
  packet.writeUInt32BE(160 * sequence, 4);
  return packet;
}

/** Speaks just enough SIP for what baresip cannot do: watch a lamp, redirect a call, and state an address that is not its own. */
export class BarePhone {
  private readonly socket = createSocket('udp4');
  private readonly answers: string[] = [];
  /** By extension, the state that its lamp was last told. */
  readonly lamps: Record<string, string> = {};
  redirectsTo = '';
  redirected = 0;
  pings = 0;
  /** The port that it gives in its contact, as a phone behind NAT gives one that is not seen outside. */
  statedPort: number | undefined;

  get port(): number {
    return this.socket.address().port;
  }

  /** The last answer that it has had. */
  get answer(): string {
    return this.answers.at(-1) ?? '';
  }

  private constructor(private readonly account: Account) {}

  static async start(account: Account): Promise<BarePhone> {
    const phone = new BarePhone(account);
    await once(phone.socket.bind(0, '127.0.0.1').unref(), 'listening');
    phone.socket.on('message', (message) => phone.receive(String(message)));
    return phone;
  }

  /** Resolves to the status of the answer. */
  watch(extension: string): Promise<number> {
    return this.request('SUBSCRIBE', extension, [
      'Expires: 300',
      'Event: dialog',
      'Accept: application/dialog-info+xml',
    ]);
  }

  register(seconds = 300): Promise<number> {
    return this.request('REGISTER', this.account.username, [`Expires: ${seconds}`]);
  }

  /** Calls with audio that comes from another port than it states. Resolves to the one of the two that is sent audio. */
  async whereAudioGoes(keys: string): Promise<'stated' | 'actual'> {
    const [stated, actual] = [createSocket('udp4'), createSocket('udp4')];
    await Promise.all([stated, actual].map((socket) => once(socket.bind(0, '127.0.0.1'), 'listening')));
    const arrivals: ('stated' | 'actual')[] = [];
    stated.on('message', () => arrivals.push('stated'));
    actual.on('message', () => arrivals.push('actual'));
    const port = await this.invite(keys, stated.address().port);
    for (let sequence = 1; arrivals.length < 50 && sequence < 500; sequence++) {
      actual.send(silence(sequence), port, '127.0.0.1');
      await sleep(20);
    }
    for (const socket of [stated, actual]) socket.close();
    return arrivals.at(-1);
  }

  /** Calls, and sends silence of which some packets are lost, and every other one is late. The other end must hang up. */
  async talk(keys: string, { seconds, losesEvery, lateMs }: Record<string, number>): Promise<void> {
    const audio = createSocket('udp4');
    await once(audio.bind(0, '127.0.0.1'), 'listening');
    const port = await this.invite(keys, audio.address().port);
    const start = Date.now();
    for (let sequence = 1; sequence <= seconds * 50; sequence++) {
      if (sequence % losesEvery !== 0) audio.send(silence(sequence), port, '127.0.0.1');
      await sleep(Math.max(0, start + 20 * sequence + (sequence % 2) * lateMs - Date.now()));
    }
    audio.close();
  }

  /** Resolves to the port that the switch takes audio at. */
  private async invite(keys: string, audioPort: number): Promise<number> {
    const session = ['v=0', 'o=- 1 1 IN IP4 127.0.0.1', 's=-', 'c=IN IP4 127.0.0.1', 't=0 0'];
    const offer = [...session, `m=audio ${audioPort} RTP/AVP 0`, ''].join('\r\n');
    await this.request('INVITE', keys, ['Content-Type: application/sdp'], offer);
    return Number(/^m=audio (\d+)/m.exec(this.answers.findLast((each) => each.includes('m=audio')))[1]);
  }

  private async request(method: string, user: string, more: string[], body = ''): Promise<number> {
    const { server, username, password } = this.account;
    const [uri, callId, own] = [
      `sip:${user}@${server}`,
      randomUUID(),
      `127.0.0.1:${this.statedPort ?? this.port}`,
    ];
    const ask = async (sequence: number, headers: string[]) => {
      this.send(
        [
          `${method} ${uri} SIP/2.0`,
          `Via: SIP/2.0/UDP ${own};branch=z9hG4bK${randomUUID()}`,
          `From: <sip:${username}@${server}>;tag=${callId}`,
          `To: <${uri}>`,
          `Call-ID: ${callId}`,
          `CSeq: ${sequence} ${method}`,
          `Contact: <sip:${username}@${own}>`,
          ...more,
          ...headers,
        ],
        body,
      );
      const answer = () =>
        this.answers.find(
          (each) => header(each, 'Call-ID') === callId && header(each, 'CSeq').startsWith(`${sequence} `),
        );
      await expect.poll(answer, { intervals: [50] }).toBeDefined();
      return answer();
    };
    const challenge = header(await ask(1, []), 'WWW-Authenticate');
    const [realm, nonce] = ['realm', 'nonce'].map(
      (name) => new RegExp(`${name}="([^"]*)"`).exec(challenge)[1],
    );
    const response = md5(
      `${md5(`${username}:${realm}:${password}`)}:${nonce}:00000001:1:auth:${md5(`${method}:${uri}`)}`,
    );
    const fields = Object.entries({ username, realm, nonce, uri, response, cnonce: '1' }).map(
      ([name, value]) => `${name}="${value}"`,
    );
    return Number(
      (await ask(2, [`Authorization: Digest ${fields.join(', ')}, qop=auth, nc=00000001`])).slice(8, 11),
    );
  }

  private receive(message: string): void {
    if (message.startsWith('SIP/2.0 1')) return;
    if (message.startsWith('OPTIONS')) this.pings++;
    if (message.startsWith('SIP/2.0')) return void this.answers.push(message);
    if (message.startsWith('ACK')) return;
    const [, extension, state] = /entity="sip:([^@]+)@[^]*<state>(\w+)</.exec(message) ?? [];
    if (extension) this.lamps[extension] = state;
    const isCall = message.startsWith('INVITE');
    if (isCall) this.redirected++;
    this.send([
      isCall ? 'SIP/2.0 302 Moved Temporarily' : 'SIP/2.0 200 OK',
      ...['Via', 'From', 'Call-ID', 'CSeq'].map((name) => `${name}: ${header(message, name)}`),
      `To: ${header(message, 'To')}${isCall ? ';tag=moved' : ''}`,
      ...(isCall ? [`Contact: <sip:${this.redirectsTo}@${this.account.server}>`] : []),
    ]);
  }

  private send(lines: string[], body = ''): void {
    const [host, port] = this.account.server.split(':');
    this.socket.send([...lines, `Content-Length: ${body.length}`, '', body].join('\r\n'), Number(port), host);
  }
}
