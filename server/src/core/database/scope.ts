import { permissions, type Permission } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { appRoleName } from './appRole';
import type { Tx } from './Database';
import type { Statement } from './Pool';
import { preparedMark } from './prepared';

/** Whose work a transaction is. Row-level security and the audit log both go by it. */
export interface Scope {
  partnerId: string;
  /** The person acting. Changes made without one (jobs, seeding) are not audited. */
  userId?: string;
  /** Set for an end user, who then reaches only this customer's rows. */
  customerId?: string | null;
  /** The caller's. The server's own work has all. */
  permissions?: readonly Permission[];
  change?: Change;
  /** Within a customer: its administrator, on a route that manages the office, or staff who view its area. */
  actsAs?: 'office' | 'viewer';
}

/** What the audit entries of one request share. */
export interface Change {
  id: string;
  /** Set if it can be reverted. */
  revertNeeds?: Permission;
}

export interface UserScope extends Scope {
  userId: string;
  customerId: string | null;
}

// Compiling a query takes far longer than any of ours runs, and an estimate that is too high sets it off.
// It gives no row, which would only have to be read.
const text = `${preparedMark}
  select where concat(
    set_config('role', ${appRoleName}, true), set_config('jit', 'off', true), set_config('app.partner_id', $1, true),
    set_config('app.user_id', $2, true), set_config('app.customer_id', $3, true), set_config('app.withheld', $4, true),
    set_config('app.change_id', $5, true), set_config('app.revert_needs', $6, true),
    set_config('app.acts_as', $7, true)) is null`;

/** The first statement of every transaction. What it sets ends with the transaction. */
export function enterScope(scope: Scope | null): Statement {
  const { partnerId, userId, customerId, permissions: held = permissions, change, actsAs } = scope ?? {};
  const withheld = permissions.filter((permission) => !held.includes(permission)).join();
  const values = [partnerId, userId, customerId, withheld, change?.id, change?.revertNeeds, actsAs];
  return { text, values: values.map((value) => value ?? '') };
}

/** In SQL: whether the caller has the permission. */
export function may(permission: Permission): RawBuilder<boolean> {
  return sql`(select may(${sql.lit(permission)}))`;
}

/** Asks the transaction, so that a rule holds on every path that leads to it. */
export async function hasPermission(tx: Tx, ...needed: Permission[]): Promise<boolean> {
  const hasAll = sql<boolean>`(${sql.join(needed.map(may), sql` and `)})`;
  return (await tx.selectNoFrom(hasAll.as('has')).executeTakeFirstOrThrow()).has;
}
