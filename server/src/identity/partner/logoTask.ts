import { defineTask } from '../../core/workers/task';

export const logoTask = defineTask({
  name: 'redraw a logo',
  pool: 'documents',
  timeLimitSeconds: 15,
  load: async () => (await import('./readLogo')).readLogo,
});
