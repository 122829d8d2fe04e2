import { Type } from 'typebox';
import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { partial } from '../../core/schema';
import { billingRuns } from './resource';
import { advanceRun, startRun } from './runs';

/** Less than clients and proxies wait for an answer. */
const headStartSeconds = 15;

export const runRoutes = [
  listRoute(billingRuns, {
    path: '/v2/billing_runs',
    summary: 'List billing runs',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/billing_runs',
    summary: `Draft an invoice for each customer with something due. After ${headStartSeconds} seconds it answers as running, and goes on`,
    access: 'staff',
    permission: 'billing.edit',
    body: partial({
      finalize: Type.Boolean({ description: 'Also finalizes every draft that has no warning' }),
    }),
    status: 201,
    response: itemOf(billingRuns),
    async handle({ body: { finalize = false }, transact, aside, reader }) {
      const deadline = Date.now() + headStartSeconds * 1000;
      const id = await transact(async (tx) =>
        startRun(tx, { finalize, headStartSeconds }, await databaseNow(tx)),
      );
      await advanceRun(aside, id, deadline);
      return get(reader, billingRuns, id);
    },
  }),
  itemRoute(billingRuns, {
    path: '/v2/billing_runs/{run_id}',
    summary: 'Read a billing run',
    access: 'staff',
    permission: 'billing.view',
  }),
];
