import { defineTask } from '../core/workers/task';

export const releaseTask = defineTask({
  name: 'unpack a release',
  pool: 'documents',
  timeLimitSeconds: 300,
  load: async () => (await import('./unpackRelease')).unpackRelease,
});
