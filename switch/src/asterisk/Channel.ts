import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { SwitchError } from '../SwitchError';
import type { Links } from './links';

interface Answer {
  result: string;
  value: string;
}

/** The caller has gone, which ends whatever the agent was doing with the call. */
export class HungUp extends Error {}

/** Asterisk reads a command of up to 2 kB, and `MSet` takes 24 variables. */
const longestAssignments = { characters: 1700, count: 24 };

/** One call, as Asterisk hands it over by FastAGI: a command a line, each answered by a line. */
export class Channel {
  private readonly lines: AsyncIterator<string>;
  private readonly facts = new Map<string, string>();
  private readonly unsent = new Map<string, string>();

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

  /** They are sent together, in their order, before the next command. */
  set(values: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(values)) {
      this.unsent.delete(name);
      this.unsent.set(name, String(value));
    }
  }

  async get(expression: string): Promise<string> {
    return (await this.command('GET FULL VARIABLE', `\${${expression}}`)).value;
  }

  /** Of values that have no bar in them. */
  async getAll(...expressions: string[]): Promise<string[]> {
    const { value } = await this.command(
      'GET FULL VARIABLE',
      expressions.map((each) => `\${${each}}`).join('|'),
    );
    return value.split('|');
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
    how: 'STREAM FILE' | 'WAIT FOR DIGIT' | `SAY ${string}`,
    ...args: (string | number)[]
  ): Promise<string | undefined> {
    const code = Number((await this.command(how, ...args)).result);
    return code > 0 ? String.fromCharCode(code) : undefined;
  }

  async waitForKey(ms: number): Promise<string | undefined> {
    return this.speak('WAIT FOR DIGIT', ms);
  }

  /** Plays a prompt, and collects digits until # or a pause. */
  async ask(prompt: string, mostDigits: number): Promise<string> {
    return (await this.command('GET DATA', prompt, 5000, mostDigits)).result;
  }

  private async command(name: string, ...args: (string | number)[]): Promise<Answer> {
    const assignments = [...this.unsent];
    this.unsent.clear();
    let batch: string[] = [];
    const flush = async (): Promise<void> => {
      if (batch.length > 0) await this.send('EXEC', 'MSet', batch.join(','));
      batch = [];
    };
    for (const [variable, value] of assignments) {
      const assignment = `${variable}=${value}`;
      const isFull =
        batch.length >= longestAssignments.count ||
        batch.join().length + assignment.length > longestAssignments.characters;
      // `MSet` would read these as the end of the value.
      const isPlain = !/[,"\\]/.test(value);
      if (isFull || !isPlain) await flush();
      if (isPlain) batch.push(assignment);
      else await this.send('SET VARIABLE', variable, value);
    }
    await flush();
    return this.send(name, ...args);
  }

  private async send(name: string, ...args: (string | number)[]): Promise<Answer> {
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

/** Hands each call to `run`, and returns how to stop. Other programs on this machine lack the secret. */
export async function serveCalls(
  { agentPort, secret }: Links,
  run: (channel: Channel) => Promise<void>,
): Promise<() => void> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    const channel = new Channel(socket);
    channel
      .readFacts()
      .then(() => (channel.fact('network_script') === secret ? run(channel) : undefined))
      .catch(() => undefined)
      .finally(() => socket.end());
  }).listen(agentPort, '127.0.0.1');
  await once(server, 'listening').catch(() => {
    throw new SwitchError(
      `Port ${agentPort} is in use. Is "patchbay switch" already running on this data folder? With --replace, this takes its place.`,
    );
  });
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}
