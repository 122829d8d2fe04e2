import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, root } from '../../e2e/support/Portal';

export interface Call {
  path: string;
  token?: string;
  /** Makes it a POST, unless `method` says otherwise. */
  body?: object;
  method?: 'PUT';
}

/** A server in a process of its own, with connections to it that are kept alive. */
export class Server {
  private readonly agent = new Agent({ keepAlive: true, timeout: 4000 });

  private constructor(
    private readonly child: ChildProcess,
    private readonly port: number,
  ) {}

  /** Runs Node with `args`, and with nothing of the caller's own settings, which could point at a real database. */
  static async start(args: string[], settings: Record<string, string>): Promise<Server> {
    const port = await freePort();
    const env = { PATH: process.env.PATH, NODE_ENV: 'production', PORT: String(port), ...settings };
    const child = spawn(process.execPath, args, { cwd: root, env, stdio: ['ignore', 'ignore', 'inherit'] });
    const server = new Server(child, port);
    while (!(await server.send({ path: '/healthz' }).catch(() => undefined))) {
      if (!server.isRunning) throw new Error(`${args.join(' ')} stopped before it was ready.`);
      await sleep(200);
    }
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The whole answer, unparsed. Any status but a success is an error. */
  send({ path, token, body, method }: Call): Promise<Buffer> {
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const options = { agent: this.agent, host: '127.0.0.1', port: this.port, path, headers };
    return new Promise((resolve, reject) => {
      const sent = request({ ...options, method: method ?? (body ? 'POST' : 'GET') }, (answer) => {
        const chunks: Buffer[] = [];
        answer.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        answer.on('end', () => {
          if (Number(answer.statusCode) < 300) resolve(Buffer.concat(chunks));
          else reject(new Error(`${path} answered ${answer.statusCode}: ${Buffer.concat(chunks)}`));
        });
      });
      sent.on('error', reject).end(body && JSON.stringify(body));
    });
  }

  /** Milliseconds until the whole answer is there. */
  async time(call: Call): Promise<number> {
    const started = performance.now();
    await this.send(call);
    return performance.now() - started;
  }

  async read<Answer>(call: Call): Promise<Answer> {
    return JSON.parse(String(await this.send(call))) as Answer;
  }

  /** Keeps `clients` calls in flight for a time, and says how many were answered in a second. */
  async load(nextCall: () => Call, clients: number, seconds: number): Promise<number> {
    const started = performance.now();
    let answered = 0;
    const client = async (): Promise<void> => {
      for (; performance.now() < started + seconds * 1000; answered++) await this.send(nextCall());
    };
    await Promise.all(Array.from({ length: clients }, client));
    return answered / ((performance.now() - started) / 1000);
  }

  /** Does `work` while the server is frozen. */
  async whileStopped<Result>(work: () => Promise<Result>): Promise<Result> {
    this.child.kill('SIGSTOP');
    return work().finally(() => this.child.kill('SIGCONT'));
  }

  async stop(): Promise<void> {
    this.agent.destroy();
    if (!this.isRunning) return;
    this.child.kill('SIGTERM');
    await once(this.child, 'exit');
  }

  private get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }
}
