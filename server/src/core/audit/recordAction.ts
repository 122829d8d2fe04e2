import type { Tx } from '../database/Database';

export interface Action {
  /** A verb, such as `reboot`. */
  action: string;
  /** The table of what it was done to. */
  resource: string;
  resource_id: string;
  customer_id: string | null;
  /** What a reader needs to know of the act, and could not look up later. */
  details?: Record<string, string | null>;
}

/** Audits an act of the signed-in user that changes no audited row. Changes to rows record themselves. */
export async function recordAction(tx: Tx, { details, ...action }: Action): Promise<void> {
  await tx
    .insertInto('audit_log')
    .values({ ...action, after: details && JSON.stringify(details) })
    .execute();
}
