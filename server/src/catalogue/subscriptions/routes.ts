import { Type } from 'typebox';
import { route } from '../../core/http/route';
import { count, get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { object } from '../../core/schema';
import { CustomerScope } from '../../customers/schemas';
import { databaseNow } from '../dates';
import { subscriptions } from './resource';
import { Cancellation, Estimate, NewSubscription, SubscriptionChanges, SubscriptionStats } from './schemas';
import {
  areSubscriptionsEnabled,
  cancelSubscription,
  changeSubscription,
  estimateChange,
  estimateNew,
  subscribe,
} from './subscriptions';

export const subscriptionRoutes = [
  listRoute(subscriptions, {
    path: '/v2/subscriptions',
    summary: 'List subscriptions',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'GET',
    path: '/v2/subscriptions/stats',
    summary: 'Count subscriptions by status',
    access: 'staff',
    permission: 'billing.view',
    query: CustomerScope,
    response: SubscriptionStats,
    handle: ({ query, reader }) =>
      count(
        reader,
        subscriptions,
        {
          active: { status: 'active' },
          in_trial: { status: 'in_trial' },
          future: { status: 'future' },
          cancelled: { status: 'cancelled' },
        },
        query,
      ),
  }),
  route({
    method: 'GET',
    path: '/v2/subscriptions/settings',
    summary: 'Read whether subscriptions can be sold and changed',
    access: 'staff',
    permission: 'billing.view',
    response: object({ enabled: Type.Boolean() }),
    handle: async ({ transact }) => ({ enabled: await transact(areSubscriptionsEnabled) }),
  }),
  route({
    method: 'POST',
    path: '/v2/subscriptions/estimate',
    summary: 'Price a subscription without creating it',
    access: 'staff',
    permission: 'billing.view',
    body: NewSubscription,
    response: Estimate,
    handle: ({ body, transact }) => transact((tx) => estimateNew(tx, body)),
  }),
  route({
    method: 'POST',
    path: '/v2/subscriptions',
    summary: 'Subscribe a customer',
    access: 'staff',
    permission: 'billing.edit',
    body: NewSubscription,
    status: 201,
    response: itemOf(subscriptions),
    handle: ({ body, transact }) =>
      transact(async (tx) => get(tx, subscriptions, await subscribe(tx, body, await databaseNow(tx)))),
  }),
  itemRoute(subscriptions, {
    path: '/v2/subscriptions/{subscription_id}',
    summary: 'Read a subscription',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/subscriptions/{subscription_id}/estimate',
    summary: 'Price a subscription as it is, or with changes, without making them',
    access: 'staff',
    permission: 'billing.view',
    body: SubscriptionChanges,
    response: Estimate,
    handle: ({ params, body, transact }) =>
      transact((tx) => estimateChange(tx, params.subscription_id, body)),
  }),
  route({
    method: 'PUT',
    path: '/v2/subscriptions/{subscription_id}',
    summary: 'Change a subscription. What it keeps stays at the price it was sold at',
    access: 'staff',
    permission: 'billing.edit',
    undoable: true,
    body: SubscriptionChanges,
    response: itemOf(subscriptions),
    handle: ({ params, body, transact }) =>
      transact((tx) => changeSubscription(tx, params.subscription_id, body)),
  }),
  route({
    method: 'POST',
    path: '/v2/subscriptions/{subscription_id}/cancel',
    summary: 'Cancel a subscription',
    access: 'staff',
    permission: 'billing.edit',
    undoable: true,
    body: Cancellation,
    response: itemOf(subscriptions),
    handle: ({ params, body, transact }) =>
      transact((tx) => cancelSubscription(tx, params.subscription_id, body.end_of_term ?? false)),
  }),
];
