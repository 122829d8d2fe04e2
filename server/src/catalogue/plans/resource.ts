import { defineResource } from '../../core/list/resource';
import { Plan } from './schemas';

export const plans = defineResource({
  name: 'Plan',
  noun: 'plan',
  schema: Plan,
  source: (tx) => tx.selectFrom('plans').selectAll(),
  searchable: true,
});
