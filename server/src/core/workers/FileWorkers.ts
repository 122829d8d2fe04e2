import { extname, join } from 'node:path';
import { packageRoot } from '../../packageRoot';
import { pools, type Task } from './task';
import { FairSemaphore, type Requester } from './FairSemaphore';
import { WorkerProcess } from './WorkerProcess';

const mostIdle = 2;
const idleLimitMs = 60_000;

/** A server that runs from source, as in tests, has workers that do too. */
const usualEntry = join(
  packageRoot,
  extname(import.meta.url) === '.ts' ? 'src/fileWorker.ts' : 'dist/fileWorker.js',
);

/** Has tasks done for one requester. Never wait for one inside a transaction. */
export interface Offload {
  /** For a task with one output. */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    upload?: AsyncIterator<Buffer>,
  ): Promise<Output>;
  /** Leaving the stream early ends the work. */
  stream<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    upload?: AsyncIterator<Buffer>,
  ): AsyncIterable<Output>;
}

/** The processes that read, typeset and convert users' files. None is started until a file needs it. */
export class FileWorkers {
  private readonly semaphores = {
    documents: new FairSemaphore(pools.documents),
    imports: new FairSemaphore(pools.imports),
    mail: new FairSemaphore(pools.mail),
  };
  private readonly idle = new Map<WorkerProcess, NodeJS.Timeout>();
  private isClosed = false;

  constructor(private readonly entry = usualEntry) {}

  /** `signal` ends the requester's work, whether it waits or runs. */
  for(requester: Requester, signal: AbortSignal): Offload {
    const stream: Offload['stream'] = (task, input, upload) =>
      this.perform(requester, signal, task, (worker) => worker.perform(task, input, upload, signal));
    return { stream, run: (task, input, upload) => onlyOutput(stream(task, input, upload)) };
  }

  /** Work that is under way may finish. */
  close(): void {
    this.isClosed = true;
    for (const worker of this.idle.keys()) this.wake(worker).end();
  }

  private async *perform<Output>(
    requester: Requester,
    signal: AbortSignal,
    { pool }: Pick<Task<never, Output>, 'pool'>,
    work: (worker: WorkerProcess) => AsyncIterable<Output>,
  ): AsyncGenerator<Output> {
    const release = await this.semaphores[pool].acquire(requester, signal);
    let worker: WorkerProcess | undefined;
    try {
      const spare = [...this.idle.keys()].findLast(({ isReusable }) => isReusable);
      worker = spare ? this.wake(spare) : new WorkerProcess(this.entry);
      yield* work(worker);
    } finally {
      if (worker) this.rest(worker);
      release();
    }
  }

  private rest(worker: WorkerProcess): void {
    if (!worker.isReusable || this.isClosed || this.idle.size >= mostIdle) return worker.end();
    this.idle.set(
      worker,
      setTimeout(() => this.wake(worker).end(), idleLimitMs),
    );
  }

  private wake(worker: WorkerProcess): WorkerProcess {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
    return worker;
  }
}

async function onlyOutput<Output>(outputs: AsyncIterable<Output>): Promise<Output> {
  let last: { output: Output } | undefined;
  for await (const output of outputs) last = { output };
  if (!last) throw new Error('The task gave no output.');
  return last.output;
}
