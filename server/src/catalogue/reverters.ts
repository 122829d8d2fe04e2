import { changesIn, reverter } from '../audit/revert/reverter';
import { updateAddon } from './addons/addons';
import { AddonChanges } from './addons/schemas';
import { updateCoupon } from './coupons/coupons';
import { CouponChanges } from './coupons/schemas';
import { updatePlan } from './plans/plans';
import { PlanChanges } from './plans/schemas';
import { reinstateSubscription } from './subscriptions/subscriptions';

export const catalogueReverters = [
  reverter('plans', {
    update: (tx, { was, before }) => updatePlan(tx, was.id, changesIn(PlanChanges, before)),
  }),
  reverter('addons', {
    update: (tx, { was, before }) => updateAddon(tx, was.id, changesIn(AddonChanges, before)),
  }),
  reverter('coupons', {
    update: (tx, { was, before }) => updateCoupon(tx, was.id, changesIn(CouponChanges, before)),
  }),
  reverter('subscriptions', {
    update: (tx, { was, before }) => reinstateSubscription(tx, was.id, 'cancelled_at' in before),
  }),
];
