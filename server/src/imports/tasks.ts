import { defineTask } from '../core/workers/task';

export const importTasks = {
  table: defineTask({
    name: 'read a table',
    pool: 'imports',
    timeLimitSeconds: 30,
    load: async () => (await import('./tables/readTableFile')).readTableFile,
  }),
  rates: defineTask({
    name: 'read rates',
    pool: 'imports',
    timeLimitSeconds: 300,
    load: async () => (await import('./rates/readRateFile')).readRateFile,
  }),
  calls: defineTask({
    name: 'read calls',
    pool: 'imports',
    timeLimitSeconds: 1800,
    load: async () => (await import('./calls/readCallFile')).readCallFile,
  }),
};
