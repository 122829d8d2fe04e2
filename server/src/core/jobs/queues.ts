import { webhookLimits } from '@patchbay/shared-api/rules';

/** Jobs of one queue never wait for those of another. Its limits are each server's own. */
export interface Queue {
  /** How many of its jobs run at once. */
  concurrency: number;
  /** How many of those may be one reseller's. */
  perReseller: number;
  /** After this long an attempt has failed. */
  timeLimitSeconds: number;
}

export const queues = {
  /** Word that someone has called 911. */
  emergencyAlerts: { concurrency: 32, perReseller: 8, timeLimitSeconds: 60 },
  /** Apart from the alerts, because an import registers thousands. */
  emergencyAddresses: { concurrency: 16, perReseller: 2, timeLimitSeconds: 120 },
  /** Mail that someone is waiting for in order to sign in. */
  signIn: { concurrency: 16, perReseller: 4, timeLimitSeconds: 60 },
  mail: { concurrency: 12, perReseller: 2, timeLimitSeconds: 180 },
  /** Apart, because a billing run issues thousands. */
  invoiceMail: { concurrency: 2, perReseller: 1, timeLimitSeconds: 180 },
  texts: { concurrency: 12, perReseller: 2, timeLimitSeconds: 180 },
  carrier: { concurrency: 12, perReseller: 2, timeLimitSeconds: 180 },
  /** A speech model keeps a processor busy with each recording. */
  transcription: { concurrency: 4, perReseller: 2, timeLimitSeconds: 300 },
  billing: { concurrency: 4, perReseller: 2, timeLimitSeconds: 300 },
  /** A reseller has a place for each of its webhooks. They only wait for others' servers. */
  webhooks: { concurrency: 200, perReseller: webhookLimits.perReseller, timeLimitSeconds: 20 },
  bulk: { concurrency: 2, perReseller: 1, timeLimitSeconds: 60 },
  /** Work that waits for nothing but the database. */
  upkeep: { concurrency: 2, perReseller: 1, timeLimitSeconds: 300 },
} satisfies Record<string, Queue>;
