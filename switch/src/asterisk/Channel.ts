import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { SwitchError } from '../SwitchError';
import type { Links } from './links';

/** The caller has gone, which ends whatever the agent was doing with the call. */
export class HungUp extends Error {}

/** One call, as Asterisk hands it over by FastAGI: a command a line, each answered by a line. */
export class Channel {
  private readonly lines: AsyncIterator<string>;
  private readonly facts = new Map<string, string>();

  constructor(private readonly socket: Socket) {
    socket.on('error', () => socket.destroy());
    const reader = createInterface({ input: socket }).on('error', () => undefined);
    socket.on('close', () => reader.close());
    this.lines = reader[Symbol.asyncIterator]();
  }

  async readFacts(): Promise<void> {
    for (let line = await this.nextLine(); line !== ''; line = await this.nextLine()) {
      const [, name = '', value = ''] = /^agi_(\w+): (.*)$/s.exec(line) ?? [];
      this.facts.set(name, value);
    }
  }

  /** Such as `uniqueid`, `callerid` or `extension`. */
  fact(name: string): string {
    return this.facts.get(name) ?? '';
  }

  async answer(): Promise<void> {
    await this.command('ANSWER');
  }

  /** Runs a dialplan application to its end. */
  async run(application: string, ...args: (string | number)[]): Promise<void> {
    await this.command('EXEC', application, args.join(','));
  }

  async set(values: Record<string, string | number>): Promise<void> {
    for (const [name, value] of Object.entries(values)) await this.command('SET VARIABLE', name, value);
  }

  async get(expression: string): Promise<string> {
    return (await this.command('GET FULL VARIABLE', `\${${expression}}`)).value;
  }

  /** Plays prompts until one of `keys` is pressed, and returns that key. */
  async play(prompts: string[], keys = ''): Promise<string | undefined> {
    for (const prompt of prompts) {
      const key = await this.speak('STREAM FILE', prompt, keys);
      if (key) return key;
    }
    return undefined;
  }

  /** Says something, such as a number, and returns the key that cut it short. */
  async speak(
    how: 'STREAM FILE' | `SAY ${string}`,
    ...args: (string | number)[]
  ): Promise<string | undefined> {
    const code = Number((await this.command(how, ...args)).result);
    return code > 0 ? String.fromCharCode(code) : undefined;
  }

  /** Plays a prompt, and collects digits until # or a pause. */
  async ask(prompt: string, mostDigits: number): Promise<string> {
    return (await this.command('GET DATA', prompt, 5000, mostDigits)).result;
  }

  private async command(
    name: string,
    ...args: (string | number)[]
  ): Promise<{ result: string; value: string }> {
    const quoted = args.map(
      (arg) =>
        `"${String(arg)
          .replace(/[\r\n]/g, '')
          .replace(/["\\]/g, '\\$&')}"`,
    );
    this.socket.write(`${[name, ...quoted].join(' ')}\n`);
    let line = await this.nextLine();
    while (line === 'HANGUP') line = await this.nextLine();

    const [, result, value = ''] = /^200 result=(\S*)(?: \((.*)\))?/.exec(line) ?? [];
    if (result === '-1' || line.startsWith('511')) throw new HungUp();
    if (result === undefined || result === '-2')
      throw new Error(`Asterisk answered "${line}" to ${name} ${args[0]}.`);
    return { result, value };
  }

  private async nextLine(): Promise<string> {
    const next = await this.lines.next();
    if (next.done) throw new HungUp();
    return next.value;
  }
}

/** Hands each call to `run`, which must not reject. Other programs on this machine lack the secret. */
export async function serveCalls(
  { agentPort, secret }: Links,
  run: (channel: Channel) => Promise<void>,
): Promise<Server> {
  const server = createServer({ noDelay: true }, (socket) => {
    const channel = new Channel(socket);
    channel
      .readFacts()
      .then(() => (channel.fact('network_script') === secret ? run(channel) : undefined))
      .catch(() => undefined)
      .finally(() => socket.end());
  }).listen(agentPort, '127.0.0.1');
  await once(server, 'listening').catch(() => {
    throw new SwitchError(
      `Port ${agentPort} is in use. Is "patchbay switch" already running on this data folder?`,
    );
  });
  return server;
}
