import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { listRoute } from '../../core/list/routes';
import { addCharge, NewCharge, oneOffCharges, removeCharge } from './oneOff';

export const chargeRoutes = [
  listRoute(oneOffCharges, {
    path: '/v2/charges',
    summary: 'List one-off charges',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/customers/{customer_id}/charges',
    summary: "Put a one-off charge or credit on a customer's next invoice",
    access: 'staff',
    permission: 'billing.edit',
    body: NewCharge,
    status: 201,
    response: itemOf(oneOffCharges),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => addCharge(tx, params.customer_id, body, await databaseNow(tx))),
  }),
  route({
    method: 'DELETE',
    path: '/v2/charges/{charge_id}',
    summary: 'Remove a one-off charge that is not on a finalized invoice',
    access: 'staff',
    permission: 'billing.edit',
    handle: ({ params, transact }) =>
      transact(async (tx) => removeCharge(tx, params.charge_id, await databaseNow(tx))),
  }),
];
