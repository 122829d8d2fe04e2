import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { plans } from './resource';
import type { NewPlan, PlanChanges } from './schemas';

const needsUniqueName = 'A unique plan name is required.';

const explainViolation = explain({
  one_plan_per_name: () => conflict(needsUniqueName, 'name'),
  deck_is_in_plans_currency: () => invalid({ rate_deck_id: "Choose a rate deck in the plan's currency." }),
  only_units_can_be_free: () => invalid({ free_quantity: 'Only a per-unit plan has a free quantity.' }),
});

export async function createPlan(tx: Tx, plan: NewPlan): Promise<Row<typeof plans>> {
  const { id } = await tx
    .insertInto('plans')
    .values({ ...plan, name: nameOf(plan) })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  return get(tx, plans, id);
}

export async function updatePlan(tx: Tx, id: string, changes: PlanChanges): Promise<Row<typeof plans>> {
  await tx
    .updateTable('plans')
    .set({
      // Naming the id keeps the statement valid when nothing else is given.
      id,
      ...(changes.charge_model === 'flat_fee' && { free_quantity: 0 }),
      ...changes,
      ...(changes.name !== undefined && { name: nameOf({ name: changes.name }) }),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainViolation);
  return get(tx, plans, id);
}

function nameOf({ name }: { name: string }): string {
  if (!name.trim()) throw invalid({ name: needsUniqueName });
  return name.trim();
}
