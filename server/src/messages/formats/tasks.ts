import { defineTask } from '../../core/workers/task';

export const faxTasks = {
  inspect: defineTask({
    name: 'inspect a fax',
    pool: 'documents',
    timeLimitSeconds: 15,
    load: async () => (await import('./inspect')).inspect,
  }),
  pageImage: defineTask({
    name: "draw a fax's page",
    pool: 'documents',
    timeLimitSeconds: 15,
    load: async () => (await import('./render')).pageImage,
  }),
  tiffToPdf: defineTask({
    name: 'convert a TIFF',
    pool: 'documents',
    timeLimitSeconds: 120,
    load: async () => (await import('./render')).toPdf,
  }),
  typeset: defineTask({
    name: 'typeset a text',
    pool: 'documents',
    timeLimitSeconds: 15,
    load: async () => (await import('./typeset')).typeset,
  }),
  readMailHeading: defineTask({
    name: "read a mail's heading",
    pool: 'mail',
    timeLimitSeconds: 15,
    load: async () => (await import('../fax/mail/heading')).readHeading,
  }),
  authenticateMail: defineTask({
    name: 'authenticate a mail',
    pool: 'mail',
    timeLimitSeconds: 15,
    load: async () => (await import('../fax/mail/authenticate')).authenticate,
  }),
  mailToFax: defineTask({
    name: "make a fax of a mail's attachments",
    pool: 'documents',
    timeLimitSeconds: 120,
    load: async () => (await import('../fax/mail/attachments')).faxOfMail,
  }),
};

export const recordingTask = defineTask({
  name: 'convert a recording',
  pool: 'documents',
  timeLimitSeconds: 30,
  load: async () => (await import('./recording')).toTelephoneWav,
});
