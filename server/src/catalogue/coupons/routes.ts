import { route } from '../../core/http/route';
import { itemOf } from '../../core/list/resource';
import { itemRoute, listRoute } from '../../core/list/routes';
import { createCoupon, updateCoupon } from './coupons';
import { coupons } from './resource';
import { CouponChanges, NewCoupon } from './schemas';

export const couponRoutes = [
  listRoute(coupons, {
    path: '/v2/coupons',
    summary: 'List coupons',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'POST',
    path: '/v2/coupons',
    summary: 'Create a coupon',
    access: 'staff',
    permission: 'billing.edit',
    body: NewCoupon,
    status: 201,
    response: itemOf(coupons),
    handle: ({ body, transact }) => transact((tx) => createCoupon(tx, body)),
  }),
  itemRoute(coupons, {
    path: '/v2/coupons/{coupon_id}',
    summary: 'Read a coupon',
    access: 'staff',
    permission: 'billing.view',
  }),
  route({
    method: 'PUT',
    path: '/v2/coupons/{coupon_id}',
    summary: 'Change, archive or restore a coupon',
    access: 'staff',
    permission: 'billing.edit',
    undoable: true,
    body: CouponChanges,
    response: itemOf(coupons),
    handle: ({ params, body, transact }) => transact((tx) => updateCoupon(tx, params.coupon_id, body)),
  }),
];
