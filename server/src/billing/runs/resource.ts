import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { entity, object, oneOf, timestamp } from '../../core/schema';

export const billingRuns = defineResource({
  name: 'BillingRun',
  noun: 'billing run',
  schema: object({
    ...entity,
    status: oneOf(['running', 'done']),
    as_of: timestamp(),
    finalize: Type.Boolean(),
    is_scheduled: Type.Boolean(),
    customers: Type.Integer({ description: 'How many there were when it began' }),
    checked: Type.Integer({ description: 'How many it has been through' }),
    created: Type.Integer({ description: 'New drafts. One that a customer had already is added to' }),
    finalized: Type.Integer(),
  }),
  source: (db) => db.selectFrom('billing_runs').selectAll(),
});
