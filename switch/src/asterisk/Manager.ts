import { EventEmitter, once } from 'node:events';
import { connect, type Socket } from 'node:net';

export type Message = Partial<Record<string, string>>;

interface Pending {
  items: Message[];
  resolve: (items: Message[]) => void;
  reject: (error: Error) => void;
}

const patienceMs = 60_000;

/**
 * A client of the Asterisk Manager Interface, whose messages are `Key: value` lines ended by a blank one. It emits
 * `ready` on each new connection, and `event` for what Asterisk says unasked.
 */
export class Manager extends EventEmitter<{ ready: []; event: [Message] }> {
  isConnected = false;
  private socket: Socket | undefined;
  private readonly pending = new Map<string, Pending>();
  private lastId = 0;

  constructor(
    private readonly port: number,
    private readonly secret: string,
  ) {
    super();
  }

  /** Resolves once Asterisk has loaded all of its modules. */
  async connect(): Promise<void> {
    this.close();
    const socket = connect(this.port, '127.0.0.1').setEncoding('utf8');
    await once(socket, 'connect');
    this.socket = socket;
    let unread = '';
    socket
      .on('data', (text: string) => {
        const messages = (unread + text).split('\r\n\r\n');
        unread = messages.pop() ?? '';
        for (const message of messages) this.receive(parse(message));
      })
      .on('error', () => socket.destroy())
      .on('close', () => this.socket === socket && this.close());

    // The greeting that follows a sign-in waits for the last module.
    const booted = new Promise<Message[]>((resolve, reject) =>
      this.pending.set('FullyBooted', { items: [], resolve, reject }),
    );
    await Promise.all([this.send({ Action: 'Login', Username: 'agent', Secret: this.secret }), booted]);
    this.isConnected = true;
    this.emit('ready');
  }

  close(): void {
    this.isConnected = false;
    this.socket?.destroy();
    this.socket = undefined;
    for (const { reject } of this.pending.values())
      reject(new Error('The connection to Asterisk has closed.'));
    this.pending.clear();
  }

  /** Resolves to the items of a list, or else to the answer alone. A list of values repeats its key. */
  send(action: Record<string, string | string[]>): Promise<Message[]> {
    const { socket } = this;
    if (!socket) return Promise.reject(new Error('Asterisk is not connected.'));
    const id = String(++this.lastId);
    const lines = Object.entries({ ...action, ActionID: id }).flatMap(([key, values]) =>
      [values].flat().map((value) => `${key}: ${value.replace(/[\r\n]/g, '')}\r\n`),
    );
    const timer = setTimeout(() => socket.destroy(), patienceMs);
    return new Promise<Message[]>((resolve, reject) => {
      this.pending.set(id, { items: [], resolve, reject });
      socket.write(`${lines.join('')}\r\n`);
    }).finally(() => clearTimeout(timer));
  }

  /** Asterisk calls an empty list an error. */
  list(Action: string): Promise<Message[]> {
    return this.send({ Action }).catch((error: Error) =>
      /^No /.test(error.message) ? [] : Promise.reject(error),
    );
  }

  /** The entries of one family of Asterisk's own database. */
  async readFamily(Family: string): Promise<Map<string, string>> {
    const entries = (await this.send({ Action: 'DBGetTree', Family }).catch(ifAbsent)) ?? [];
    return new Map(
      entries.flatMap(({ Key, Val }) => (Key && Val ? [[Key.replace(`/${Family}/`, ''), Val]] : [])),
    );
  }

  /** Empty if the channel has gone. */
  async variable(Channel: string, Variable: string): Promise<string> {
    return (await this.send({ Action: 'Getvar', Channel, Variable }).catch(ifGone))?.[0]?.Value ?? '';
  }

  private receive(message: Message): void {
    const id = message.ActionID ?? message.Event ?? '';
    const asked = this.pending.get(id);
    if (!asked) return void this.emit('event', message);
    if (message.EventList === 'start') return;
    if (message.ActionID && !message.Response && message.EventList !== 'Complete')
      return void asked.items.push(message);

    this.pending.delete(id);
    if (message.Response === 'Error') asked.reject(new Error(message.Message));
    else asked.resolve(message.Response ? [message] : asked.items);
  }
}

/** For `catch`: undefined where the channel has just hung up. */
export function ifGone(error: Error): undefined {
  if (error.message === 'No such channel') return undefined;
  throw error;
}

/** For `catch`: undefined where Asterisk's database has no such entry. */
export function ifAbsent(error: Error): undefined {
  if (/not found/i.test(error.message)) return undefined;
  throw error;
}

function parse(text: string): Message {
  const fields = text.split('\r\n').map((line) => /^([\w-]+): ?(.*)$/s.exec(line));
  // A phone chooses some of these values, and must not be able to replace an earlier field.
  return Object.fromEntries(fields.flatMap((field) => (field ? [[field[1], field[2]]] : [])).reverse());
}
