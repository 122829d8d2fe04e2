import { defineTask } from '../../../core/workers/task';

export const portDocumentTask = defineTask({
  name: 'inspect a porting document',
  pool: 'documents',
  timeLimitSeconds: 15,
  load: async () => (await import('./inspectDocument')).inspectDocument,
});
