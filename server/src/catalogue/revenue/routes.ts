import { route } from '../../core/http/route';
import { listRoute } from '../../core/list/routes';
import { unbilledCustomers } from './resource';
import { revenue, Revenue } from './revenue';

export const revenueRoutes = [
  route({
    method: 'GET',
    path: '/v2/dashboard/revenue',
    summary: 'Sum the monthly recurring revenue of active subscriptions, by currency and plan',
    access: 'staff',
    permission: 'billing.view',
    response: Revenue,
    handle: ({ reader }) => revenue(reader),
  }),
  listRoute(unbilledCustomers, {
    path: '/v2/unbilled_customers',
    summary: 'List the customers who have lines in service and no subscription',
    access: 'staff',
    permission: 'billing.view',
  }),
];
