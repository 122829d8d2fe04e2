import { appRoleName } from './appRole';
import type { Statement } from './Pool';
import { preparedMark } from './prepared';

/** Whose work a transaction is. Row-level security and the audit log both go by it. */
export interface Scope {
  partnerId: string;
  /** The person acting. Changes made without one (jobs, seeding) are not audited. */
  userId?: string;
  /** Set for an end user, who then reaches only this customer's rows. */
  customerId?: string | null;
}

// Compiling a query takes far longer than any of ours runs, and an estimate that is too high sets it off.
// It gives no row, which would only have to be read.
const text = `${preparedMark}
  select where concat(
    set_config('role', ${appRoleName}, true), set_config('jit', 'off', true), set_config('app.partner_id', $1, true),
    set_config('app.user_id', $2, true), set_config('app.customer_id', $3, true)) is null`;

/** The first statement of every transaction. What it sets ends with the transaction. */
export function enterScope(scope: Scope | null): Statement {
  const values = [scope?.partnerId ?? '', scope?.userId ?? '', scope?.customerId ?? ''];
  return { text, values };
}
