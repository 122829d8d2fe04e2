import { mutation, query, type Mutation, type QueryOptions, type Schemas } from './operations';

export type Subscription = Schemas['Subscription'];
export type UnbilledCustomer = Schemas['UnbilledCustomer'];

const reads = ['subscriptions', 'customers', 'plans'] as const;
// A customer's Monthly Charge and a coupon's redemptions follow from subscriptions.
const writes = ['subscriptions', 'customers', 'coupons'] as const;

export const listSubscriptions = query('/v2/subscriptions', { reads });
export const getSubscription = query('/v2/subscriptions/{subscription_id}', { reads });
export const getSubscriptionStats = query('/v2/subscriptions/stats', { reads: ['subscriptions'] });
export const getCancellationImpact = query('/v2/subscriptions/impact/cancel', { reads });
export const getSubscriptionSettings = query('/v2/subscriptions/settings', { reads: ['partners'] });
export const createSubscription = mutation('post', '/v2/subscriptions', { writes });
export const updateSubscription = mutation('put', '/v2/subscriptions/{subscription_id}', { writes });
export const cancelSubscription = mutation('post', '/v2/subscriptions/{subscription_id}/cancel', { writes });

export const getRevenue = query('/v2/dashboard/revenue', { reads: [...reads, 'phone_lines'] });
export const listUnbilledCustomers = query('/v2/unbilled_customers', { reads: [...reads, 'phone_lines'] });

export const estimateSubscription = asQuery(mutation('post', '/v2/subscriptions/estimate', { writes: [] }));
export const estimateSubscriptionChange = asQuery(
  mutation('post', '/v2/subscriptions/{subscription_id}/estimate', { writes: [] }),
);

/** An estimate is a read, which is posted only because its question does not fit in an address. */
/*#__NO_SIDE_EFFECTS__*/
function asQuery<Variables, Data>({
  mutationFn,
  operation,
}: Mutation<Variables, Data>): ((variables: Variables) => QueryOptions<Data>) & { operation: string } {
  const options = (variables: Variables): QueryOptions<Data> => ({
    queryKey: [operation, variables],
    queryFn: () => mutationFn(variables),
    meta: { reads: [...reads, 'addons', 'coupons'] },
  });
  return Object.assign(options, { operation });
}
