import { defineTask } from '../../core/workers/task';

export const documentTasks = {
  pdf: defineTask({
    name: 'typeset an invoice',
    pool: 'documents',
    timeLimitSeconds: 30,
    load: async () => (await import('./typeset')).typeset,
  }),
  export: defineTask({
    name: 'export invoices',
    pool: 'documents',
    timeLimitSeconds: 60,
    load: async () => (await import('../exports/writeExport')).writeExport,
  }),
};
