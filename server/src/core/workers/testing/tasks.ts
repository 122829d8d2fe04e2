import { setTimeout as sleep } from 'node:timers/promises';
import { invalid } from '../../http/Problem';
import { defineTask, type Work } from '../task';

const task = <Input, Output>(name: string, work: Work<Input, Output>, timeLimitSeconds = 20) =>
  defineTask({ name, pool: 'documents', timeLimitSeconds, load: async () => work });

function hoard(make: () => unknown): never {
  for (const kept = []; ;) kept.push(make());
}

export const tasks = {
  describe: task('describe', async (file: Buffer) => ({ file, pid: process.pid, env: { ...process.env } })),
  wait: task('wait', (ms: number) => sleep(ms, 'waited'), 0.3),
  spin: task('spin', async (text: string) => /^(x+)+y/.test(text), 0.3),
  fillHeap: task('fill the heap', async () => hoard(() => new Array(1e6).fill(0.5))),
  fillBuffers: task('fill buffers', async () => hoard(() => Buffer.alloc(2 ** 24, 1))),
  refuse: task('refuse', () => Promise.reject(invalid({ file: 'Not this one.' }))),
  crash: task('crash', () => Promise.reject(new TypeError('A fault of ours'))),
  echo: task('echo', async function* (_: null, upload) {
    for await (const chunk of upload) yield { text: String(chunk), pid: process.pid };
  }),
};
