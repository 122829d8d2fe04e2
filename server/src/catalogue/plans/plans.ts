import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { plans } from './resource';
import type { NewPlan } from './schemas';

const needsUniqueName = 'A unique plan name is required.';

const explainViolation = explain({
  one_plan_per_name: () => conflict(needsUniqueName, 'name'),
  only_units_can_be_free: () => invalid({ free_quantity: 'Only a per-unit plan has a free quantity.' }),
});

export async function createPlan(tx: Tx, plan: NewPlan): Promise<Row<typeof plans>> {
  const name = plan.name.trim();
  if (!name) throw invalid({ name: needsUniqueName });
  const { id } = await tx
    .insertInto('plans')
    .values({ ...plan, name })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainViolation);
  return get(tx, plans, id);
}
