import { Problem } from '../http/Problem';

/** The tasks of one pool never wait for those of another. Its limits are each server's own. */
export const pools = {
  documents: { concurrency: 4, perReseller: 2 },
  /** Apart, because an import keeps its worker for as long as its file is arriving. */
  imports: { concurrency: 8, perReseller: 2 },
  /** Apart, because anyone can send mail, and until it is authenticated it is no reseller's. */
  mail: { concurrency: 6, perReseller: 2 },
};

/** Gives one output or a stream of them. It refuses by throwing a `Problem`. */
export type Work<Input, Output> = (
  input: Input,
  upload: AsyncIterable<Buffer>,
) => Promise<Output> | AsyncIterable<Output>;

/**
 * Work on a user's file, which a worker process does. Input and output are copied between processes, so they must
 * be plain data. Each task is listed in `fileWorker.ts`.
 */
export interface Task<Input, Output> {
  name: string;
  pool: keyof typeof pools;
  /** Of processor time, so neither a slow upload nor a busy machine uses it up. */
  timeLimitSeconds: number;
  /** Only a worker calls it, so a server never loads a parser. */
  load(): Promise<Work<Input, Output>>;
}

export function defineTask<Input, Output>(task: Task<Input, Output>): Task<Input, Output> {
  return task;
}

/** A worker's whole memory. Buffers and native libraries are outside the heap. */
export const memoryLimitMegabytes = { heap: 384, resident: 640 };

/** The refusal of a file whose worker was ended at a limit. */
export class TooDemanding extends Problem {
  constructor(resource: 'time' | 'memory') {
    const detail = `This file takes too much ${resource} to read. Split it, or save it in a simpler form.`;
    super(422, detail, { file: detail });
  }
}
