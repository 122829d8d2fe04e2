import { overdueLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { route, type Route } from '../../core/http/route';
import { listRoute } from '../../core/list/routes';
import { nullable, object, partial } from '../../core/schema';
import type { Gateways } from '../stripe/Gateways';
import { aging } from './aging';
import { changePolicy, readPolicy } from './policy';
import { readStanding, Standing } from './standing';

const days = Type.Integer({
  minimum: 1,
  maximum: overdueLimits.days,
  description: 'Days after the due date',
});
const settings = {
  reminder_days: Type.Array(days, { maxItems: overdueLimits.reminders }),
  suspend_after_days: nullable(days),
  notice_days: Type.Integer({ minimum: 1, maximum: overdueLimits.noticeDays }),
};

export function overdueRoutes(gateways: Gateways): Route[] {
  return [
    listRoute(aging, {
      path: '/v2/aging',
      summary: 'List what each customer owes in each currency, by how late it is',
      access: 'staff',
      permission: 'billing.view',
    }),
    route({
      method: 'GET',
      path: '/v2/overdue_settings',
      summary: 'Read when customers are reminded and suspended',
      access: 'staff',
      permission: 'billing.view',
      response: object(settings),
      handle: ({ transact }) => transact(readPolicy),
    }),
    route({
      method: 'PUT',
      path: '/v2/overdue_settings',
      summary: 'Change when customers are reminded and suspended',
      access: 'staff',
      permission: 'billing.edit',
      body: partial(settings),
      response: object(settings),
      current: readPolicy,
      handle: ({ body, transact }) => transact((tx) => changePolicy(tx, body)),
    }),
    route({
      method: 'GET',
      path: '/v2/customers/{customer_id}/standing',
      summary: 'Read what a customer owes, how they can pay, and whether billing has suspended them',
      access: 'member',
      permission: 'billing.view',
      response: Standing,
      handle: async ({ params, actor, transact }) => ({
        ...(await transact((tx) => readStanding(tx, params.customer_id))),
        online_payments: await gateways.asReseller(actor.partnerId)((tx) => gateways.provider(tx)),
      }),
    }),
  ];
}
