import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { checkDeferred, explainAny } from '../../core/database/violations';
import { conflict, Problem } from '../../core/http/Problem';
import type { Values } from '../audited';
import { asField, hidden } from '../changesOf';
import type { Records } from '../Records';
import { effectsOf, isDeletion, type Effect } from './effects';
import type { Reverter } from './reverter';

export const irreversible = (): Problem => conflict('This change cannot be reverted.');
const inTheWay = (): Problem => conflict('Something that it needs has been deleted or taken since.');

/**
 * Takes changes back. It first checks that each row is as the change left it, then has the domains undo their parts, and
 * last checks that each is as it was. So a reverter that cannot do it all is a refusal, and never half a revert.
 */
export class Reverts {
  constructor(
    private readonly records: Records,
    private readonly reverters: Reverter[],
  ) {}

  /** The caller has checked who may. Returns notices of what a restore left out. */
  async revert(tx: Tx, changeId: string): Promise<string[]> {
    const { effects, hasActs } = await effectsOf(tx, changeId);
    await lockCustomersOf(tx, effects);
    const isFirst = await tx
      .insertInto('reverted_changes')
      .values({ change_id: changeId })
      .onConflict((known) => known.doNothing())
      .returning('change_id')
      .executeTakeFirst();
    if (!isFirst) throw conflict('This change has already been reverted.');

    for (const effect of effects.filter(isDeletion)) {
      const restore = this.reverterOf(effect).restore;
      if (restore) return this.restore(tx, changeId, effect, restore);
    }
    if (hasActs) throw irreversible();
    if (effects.some(({ before, after }) => before && after && Object.values(after).includes(hidden)))
      throw conflict('This changed a password or a PIN, and those are never put back.');

    for (const effect of effects) await this.refuseIfChanged(tx, effect);
    for (const effect of this.inOrder(effects)) await this.undo(tx, effect).catch(asConflict);
    await checkDeferred(tx, inTheWay);
    for (const effect of effects)
      if (this.differences(effect, await readRow(tx, effect), effect.before).length > 0) throw irreversible();
    if (effects.some(({ before }) => !before)) await refuseIfInUse(tx, effects);
    return [];
  }

  /** A record that was restored and deleted again is no longer what this change deleted. */
  private async restore(
    tx: Tx,
    changeId: string,
    { id, table }: Effect,
    restore: NonNullable<Reverter['restore']>,
  ): Promise<string[]> {
    const latest = await tx
      .selectFrom('audit_log')
      .select('change_id')
      .where((eb) => eb.and({ resource_id: id, resource: table }))
      .where(sql<boolean>`(action = 'delete' or after @> '{"status": "deleted"}')`)
      .orderBy('created_at', 'desc')
      .executeTakeFirstOrThrow();
    if (latest.change_id !== changeId) throw conflict('This change has already been reverted.');
    return restore(tx, id);
  }

  private async refuseIfChanged(tx: Tx, effect: Effect): Promise<void> {
    const now = await readRow(tx, effect);
    const [column] = this.differences(effect, now, effect.after);
    if (column === undefined) return;
    if (!now) throw conflict('What it changed has been deleted since.');
    const field = this.records.of(effect.table).fields[column];
    throw field ? conflict(`${asField(field).label} has been changed since.`) : irreversible();
  }

  /** What was deleted comes back first, as the reverters are listed, so that the rest can lead to it. What was added goes last. */
  private inOrder(effects: Effect[]): Effect[] {
    const rank = (effect: Effect): number => {
      if (!effect.after) return this.reverters.indexOf(this.reverterOf(effect)) - this.reverters.length;
      return effect.before ? 0 : 1;
    };
    return effects.toSorted((a, b) => rank(a) - rank(b));
  }

  /** Undoing one part often undoes those that followed from it. */
  private async undo(tx: Tx, effect: Effect): Promise<void> {
    const { id, before } = effect;
    const now = await readRow(tx, effect);
    if (this.differences(effect, now, before).length === 0) return;
    const reverter = this.reverterOf(effect);
    if (!now) await reverter.delete?.(tx, { ...before, id }).catch(explainAny(inTheWay));
    else if (!before) await reverter.create?.(tx, now);
    else await reverter.update?.(tx, { now, before, was: { ...now, ...before } });
  }

  /** The columns in which a row is not as one side of the change has it. `id` stands for the row's being there. */
  private differences(effect: Effect, now: Values | null, side: Values | null): string[] {
    if (!now || !side) return now === side ? [] : ['id'];
    const { fields } = this.records.of(effect.table);
    const { comparable = (row) => row } = this.reverterOf(effect);
    // An entry leaves out the nulls of a row that was added or deleted.
    const columns = Object.keys(effect.before && effect.after ? side : fields).filter(
      (column) => fields[column] !== null && side[column] !== hidden && column in now,
    );
    const expected = Object.fromEntries(columns.map((column) => [column, side[column] ?? null]));
    const [is, ought] = [Object(comparable(now)), Object(comparable({ ...now, ...expected }))];
    return columns.filter((column) => !isDeepStrictEqual(is[column], ought[column]));
  }

  private reverterOf({ table }: Effect): Reverter {
    return this.reverters.find((reverter) => reverter.table === table) ?? { table };
  }
}

/** Every change to what a customer owns takes this lock, so none can come between the check and the revert. */
async function lockCustomersOf(tx: Tx, effects: Effect[]): Promise<void> {
  const ids = [...new Set(effects.flatMap(({ customer_id }) => customer_id ?? []))];
  await sql`select from customers where id = any (${ids}::uuid[]) order by id for no key update`.execute(tx);
}

/** Null for one that is gone, or marked as deleted. */
async function readRow(tx: Tx, { table, id }: Effect): Promise<Values | null> {
  const { rows } = await sql<{ row: Values }>`
    select to_jsonb(present) as row from ${sql.table(table)} as present where id = ${id} for no key update`.execute(
    tx,
  );
  const row = rows[0]?.row;
  return row && row.status !== 'deleted' ? row : null;
}

/** Taking away what a change added must take nothing else with it. */
async function refuseIfInUse(tx: Tx, effects: Effect[]): Promise<void> {
  const { rows } = await sql`
    select from audit_log
     where change_id = current_setting('app.change_id')::uuid and resource_id <> all (${effects.map(({ id }) => id)}::uuid[])
     limit 1`.execute(tx);
  if (rows.length > 0) throw conflict('What it added has been put to use since.');
}

/** The request itself was sound: it is the record that no longer allows its former values. */
function asConflict(error: unknown): never {
  throw error instanceof Problem && [404, 422].includes(error.status) ? conflict(error.inWords()) : error;
}
