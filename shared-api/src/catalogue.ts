import { mutation, query, type Schemas } from './operations';

export type Addon = Schemas['Addon'];
export type Coupon = Schemas['Coupon'];

export const listAddons = query('/v2/addons', { reads: ['addons'] });
export const createAddon = mutation('post', '/v2/addons', { writes: ['addons'] });
export const updateAddon = mutation('put', '/v2/addons/{addon_id}', { writes: ['addons'] });

export const listCoupons = query('/v2/coupons', { reads: ['coupons'] });
export const createCoupon = mutation('post', '/v2/coupons', { writes: ['coupons'] });
export const updateCoupon = mutation('put', '/v2/coupons/{coupon_id}', { writes: ['coupons'] });

export const getAddonArchivalImpact = query('/v2/addons/impact/archive', {
  reads: ['addons', 'subscriptions'],
});
export const getCouponArchivalImpact = query('/v2/coupons/impact/archive', {
  reads: ['coupons', 'subscriptions'],
});
