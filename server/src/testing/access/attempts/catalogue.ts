import { randomUUID } from 'node:crypto';
import { allStaff, writingStaff, type Attempt, type Attempts } from '../Attempt';

const archive: Attempt = { allowed: writingStaff, body: () => ({ status: 'archived' }) };
const items: Attempt['body'] = ({ ids }) => ({
  plan_id: ids.plan_id,
  addon_ids: [ids.addon_id],
  coupon_ids: [ids.coupon_id],
});
const order: Attempt['body'] = ({ ids }) => ({
  customer_id: ids.customer_id,
  plan_id: ids.plan_id,
  addon_ids: [ids.addon_id],
  coupon_ids: [ids.coupon_id],
});

export const catalogueAttempts: Attempts = {
  'GET /v2/plans': { allowed: allStaff },
  'POST /v2/plans': {
    allowed: writingStaff,
    body: () => ({ name: 'Home', price: 1499, charge_model: 'flat_fee' }),
  },
  'GET /v2/plans/{plan_id}': { allowed: allStaff },
  'PUT /v2/plans/{plan_id}': archive,
  'GET /v2/addons': { allowed: allStaff },
  'POST /v2/addons': {
    allowed: writingStaff,
    body: () => ({ name: 'Line', price: 500, type: 'second_line' }),
  },
  'GET /v2/addons/{addon_id}': { allowed: allStaff },
  'PUT /v2/addons/{addon_id}': archive,
  'GET /v2/coupons': { allowed: allStaff },
  'POST /v2/coupons': {
    allowed: writingStaff,
    body: ({ ids }) => ({
      name: 'Offer',
      code: randomUUID().slice(0, 8),
      discount_amount: 100,
      apply_on: 'each_specified_item',
      plan_constraint: 'specific',
      plan_ids: [ids.plan_id],
      addon_constraint: 'specific',
      addon_ids: [ids.addon_id],
    }),
  },
  'GET /v2/coupons/{coupon_id}': { allowed: allStaff },
  'PUT /v2/coupons/{coupon_id}': archive,
  'GET /v2/subscriptions': { allowed: allStaff },
  'GET /v2/subscriptions/stats': { allowed: allStaff },
  'GET /v2/subscriptions/settings': { allowed: allStaff, ignoresHoldings: true },
  'POST /v2/subscriptions': { allowed: writingStaff, body: order },
  'POST /v2/subscriptions/estimate': { allowed: allStaff, body: order },
  'GET /v2/subscriptions/{subscription_id}': { allowed: allStaff },
  'PUT /v2/subscriptions/{subscription_id}': { allowed: writingStaff, body: items },
  'POST /v2/subscriptions/{subscription_id}/estimate': { allowed: allStaff, body: items },
  'POST /v2/subscriptions/{subscription_id}/cancel': { allowed: writingStaff, body: () => ({}) },
  'GET /v2/dashboard/revenue': { allowed: allStaff },
  'GET /v2/unbilled_customers': { allowed: allStaff },
  'GET /v2/plans/impact/archive': { allowed: allStaff, query: 'ids={plan_id}' },
  'GET /v2/addons/impact/archive': { allowed: allStaff, query: 'ids={addon_id}' },
  'GET /v2/coupons/impact/archive': { allowed: allStaff, query: 'ids={coupon_id}' },
  'GET /v2/subscriptions/impact/cancel': { allowed: allStaff, query: 'ids={subscription_id}' },
};
