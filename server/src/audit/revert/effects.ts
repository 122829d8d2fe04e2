import type { Tx } from '../../core/database/Database';
import type { Values } from '../audited';

/** All that one change did to one row. A row that it added has no `before`, and one that it deleted no `after`. */
export interface Effect {
  table: string;
  id: string;
  customer_id: string | null;
  before: Values | null;
  after: Values | null;
}

const rowActions = ['create', 'update', 'delete'];

/** In the order in which the change first touched each row. `hasActs` tells of entries that are no change to a row. */
export async function effectsOf(tx: Tx, changeId: string): Promise<{ effects: Effect[]; hasActs: boolean }> {
  const entries = await tx
    .selectFrom('audit_log')
    .select(['action', 'resource as table', 'resource_id as id', 'customer_id', 'before', 'after'])
    .where('change_id', '=', changeId)
    .orderBy('created_at')
    .$narrowType<Pick<Effect, 'before' | 'after'>>()
    .execute();

  const effects = new Map<string, Effect>();
  for (const { action, ...entry } of entries) {
    if (!rowActions.includes(action)) continue;
    const earlier = effects.get(entry.table + entry.id) ?? entry;
    effects.set(entry.table + entry.id, {
      ...entry,
      before: earlier.before && { ...entry.before, ...earlier.before },
      after: entry.after && { ...earlier.after, ...entry.after },
    });
  }
  return {
    effects: [...effects.values()],
    hasActs: entries.some(({ action }) => !rowActions.includes(action)),
  };
}

export function isDeletion({ after }: Effect): boolean {
  return after === null || after.status === 'deleted';
}
