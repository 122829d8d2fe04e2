import { fork, type ChildProcess } from 'node:child_process';
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import { packageRoot } from '../../packageRoot';
import { Problem } from '../http/Problem';
import type { Reply, Request } from './messages';
import { memoryLimitMegabytes, TooDemanding, type Task } from './task';

/** For an upload that has stopped arriving, and for work that hangs without using the processor. */
const silenceLimitMs = 300_000;
/** A worker that has grown past this is replaced, so that no file is refused for an earlier one's memory. */
const mostKeptBytes = 320 * 2 ** 20;

export function interrupted(): Problem {
  return new Problem(503, 'The work on this file was interrupted. Try again.');
}

/**
 * A process that does one task at a time. A thread would not do: its limit covers only the heap, and it cannot be
 * stopped inside a native library, whose crash would also be the server's.
 */
export class WorkerProcess {
  private readonly child: ChildProcess;
  private isReady = true;

  constructor(entry: string) {
    const loader = entry.endsWith('.ts') ? ['--import', 'tsx'] : [];
    this.child = fork(entry, {
      cwd: packageRoot,
      execArgv: [...loader, `--max-old-space-size=${memoryLimitMegabytes.heap}`],
      // None of the server's secrets, and no NODE_OPTIONS.
      env: { TMPDIR: tmpdir() },
      serialization: 'advanced',
      // A parser's warnings quote the file.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child.on('error', () => this.end()).on('exit', () => this.end());
  }

  /** False during a task, and for good after one that did not end by itself. */
  get isReusable(): boolean {
    return this.isReady;
  }

  end(): void {
    this.isReady = false;
    this.child.kill('SIGKILL');
  }

  /** The worker makes the next output while the caller is busy with one. */
  async *perform<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    upload: AsyncIterator<Buffer> | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<Output> {
    if (signal.aborted) throw interrupted();
    const { child } = this;
    let isOver = false;
    const send = (request: Request): void => {
      // Sending fails only when the worker has ended, and its exit says why.
      if (!isOver) child.send(request, () => undefined);
    };
    const outputs = new Readable({ objectMode: true, highWaterMark: 1, read: () => send({ kind: 'next' }) });
    const fail = (error: Error): void => void outputs.destroy(error);
    const silence = setTimeout(() => fail(stoodStill()), silenceLimitMs);

    const onReply = (reply: Reply<Output>): void => {
      silence.refresh();
      if (reply.kind === 'read') {
        Promise.resolve(upload?.next()).then((next) => send({ kind: 'chunk', chunk: next?.value }), fail);
      } else if (reply.kind === 'output') outputs.push(reply);
      else if (reply.kind === 'failed') fail(new Error(`The task "${task.name}" failed: ${reply.stack}`));
      else {
        this.isReady = reply.residentBytes <= mostKeptBytes;
        if (reply.kind === 'done') outputs.push(null);
        else fail(new Problem(reply.status, reply.detail, reply.errors));
      }
    };
    const onExit = (code: number | null, cause: NodeJS.Signals | null): void =>
      fail(reasonFor(cause ?? code));
    const onAbort = (): void => fail(interrupted());

    this.isReady = false;
    child.on('message', onReply).on('exit', onExit).on('error', fail);
    signal.addEventListener('abort', onAbort);
    try {
      send({ kind: 'start', task: task.name, input });
      for await (const { output } of outputs) yield output;
    } finally {
      isOver = true;
      clearTimeout(silence);
      signal.removeEventListener('abort', onAbort);
      child.off('message', onReply).off('exit', onExit).off('error', fail);
    }
  }
}

function stoodStill(): Problem {
  return new Problem(408, 'The work on this file stood still for too long. Try again.');
}

/** The watchdog says by its signal which limit was passed. V8 aborts when the heap is full. */
function reasonFor(ending: NodeJS.Signals | number | null): Error {
  if (ending === 'SIGALRM') return new TooDemanding('time');
  if (ending === 'SIGKILL' || ending === 'SIGABRT') return new TooDemanding('memory');
  if (ending === 'SIGTERM' || ending === 'SIGINT') return interrupted();
  return new Error(`A file worker stopped with ${ending}.`);
}
