import { lazyOverlay } from '@patchbay/shared-ui/core';

export const PlanDialog = lazyOverlay(async () => (await import('./plans/PlanDialog')).PlanDialog);
export const AddonDialog = lazyOverlay(async () => (await import('./addons/AddonDialog')).AddonDialog);
export const CouponDialog = lazyOverlay(async () => (await import('./coupons/CouponDialog')).CouponDialog);
export const SubscriptionDialog = lazyOverlay(
  async () => (await import('./order/SubscriptionDialog')).SubscriptionDialog,
);
