import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Problem } from '../http/Problem';
import type { Reply, Request } from './messages';
import { memoryLimitMegabytes, type Task } from './task';

/** What the server sends as a task's input was checked by the compiler, where it was sent. */
interface AnyTask extends Omit<Task<never, unknown>, 'load'> {
  load(): Promise<{ work(input: unknown, upload: AsyncIterable<Buffer>): unknown }['work']>;
}

/** The life of a worker process: it does one task after another, until its server goes. */
export function serveTasks(tasks: AnyTask[]): void {
  const watchdog = new Worker(new URL('watchdog.js', import.meta.url), {
    workerData: memoryLimitMegabytes.resident * 2 ** 20,
    execArgv: [],
  });
  const isWatching = once(watchdog, 'online');
  let conversation: Conversation | undefined;

  async function perform(name: string, input: unknown, server: Conversation): Promise<void> {
    const task = tasks.find((known) => known.name === name);
    if (!task) throw new Error(`The task "${name}" is not listed in fileWorker.ts.`);
    const [work] = await Promise.all([task.load(), isWatching]);
    watchdog.postMessage(task.timeLimitSeconds);
    try {
      const result = await work(input, server.upload());
      for await (const output of isStream(result) ? result : [result]) await server.give(output);
    } finally {
      watchdog.postMessage(null);
    }
  }

  process.on('disconnect', () => process.exit());
  process.on('message', (request: Request) => {
    if (request.kind !== 'start') return conversation?.hear(request);
    const server = (conversation = new Conversation());
    perform(request.task, request.input, server).then(
      () => server.end({ kind: 'done', residentBytes: process.memoryUsage.rss() }),
      (error: unknown) => server.end(replyTo(error)),
    );
  });
}

/** One task's exchange with the server. */
class Conversation {
  private readonly requests = new EventEmitter();
  private isOutputWanted = false;
  private isOver = false;

  hear(request: Request): void {
    if (request.kind === 'next') this.isOutputWanted = true;
    this.requests.emit(request.kind, request);
  }

  async *upload(): AsyncGenerator<Buffer> {
    // A parser that reads ahead must not be given a piece of the next task's file.
    while (!this.isOver) {
      process.send?.({ kind: 'read' } satisfies Reply);
      const [{ chunk }] = await once(this.requests, 'chunk');
      if (!chunk) return;
      yield chunk;
    }
  }

  async give(output: unknown): Promise<void> {
    if (!this.isOutputWanted) await once(this.requests, 'next');
    this.isOutputWanted = false;
    process.send?.({ kind: 'output', output } satisfies Reply);
  }

  end(reply: Reply): void {
    this.isOver = true;
    process.send?.(reply);
  }
}

function isStream(result: unknown): result is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(result);
}

function replyTo(error: unknown): Reply {
  if (!(error instanceof Problem)) return { kind: 'failed', stack: String(Object(error).stack ?? error) };
  const { status, message: detail, errors } = error;
  return { kind: 'refused', residentBytes: process.memoryUsage.rss(), status, detail, errors };
}
