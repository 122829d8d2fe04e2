import type { Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { databaseNow, todayOrLater } from '../dates';
import { checkCoupon } from './checkCoupon';
import { coupons } from './resource';
import type { Coupon, CouponChanges, CouponFields, NewCoupon } from './schemas';

const defaults: Omit<CouponFields, 'name' | 'code'> = {
  description: null,
  discount_type: 'fixed_amount',
  discount_amount: null,
  discount_percentage: null,
  apply_on: 'invoice_amount',
  plan_constraint: 'none',
  plan_ids: [],
  addon_constraint: 'none',
  addon_ids: [],
  duration_type: 'forever',
  duration_month: null,
  max_redemptions: null,
  valid_till: null,
  meta_data: {},
};

const explainDuplicate = explain({
  one_coupon_per_code: () => conflict('Another coupon has this code.', 'code'),
});

export async function createCoupon(tx: Tx, given: NewCoupon): Promise<Coupon> {
  const { id } = await tx
    .insertInto('coupons')
    .values(await rowFor(tx, { ...defaults, ...given }, null))
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainDuplicate);
  return get(tx, coupons, id);
}

export async function updateCoupon(tx: Tx, id: string, changes: CouponChanges): Promise<Coupon> {
  await lockCoupons(tx, [id]);
  const { availability: _derived, ...before } = await get(tx, coupons, id);
  const coupon = { ...before, ...changes, meta_data: { ...before.meta_data, ...changes.meta_data } };
  await tx
    .updateTable('coupons')
    .set(await rowFor(tx, coupon, before.valid_till))
    .where('id', '=', id)
    .execute()
    .catch(explainDuplicate);
  return get(tx, coupons, id);
}

/** Makes buyers take turns. The fixed order keeps two who want the same coupons from waiting on each other. */
export async function lockCoupons(tx: Tx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.selectFrom('coupons').select('id').where('id', 'in', ids).orderBy('id').forNoKeyUpdate().execute();
}

/** The caller holds the coupons' locks, and has since found them redeemable. */
export async function countRedemptions(tx: Tx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .updateTable('coupons')
    .set((eb) => ({ redemptions: eb('redemptions', '+', 1) }))
    .where('id', 'in', ids)
    .execute();
}

type CouponRow = Omit<CouponFields, 'meta_data'> & { meta_data: string };

async function rowFor(tx: Tx, given: CouponFields, storedExpiry: string | null): Promise<CouponRow> {
  const coupon = checkCoupon(given);
  if (!(await allExist(tx, 'plans', coupon.plan_ids))) throw invalid({ plan_ids: 'No such plan.' });
  if (!(await allExist(tx, 'addons', coupon.addon_ids))) throw invalid({ addon_ids: 'No such add-on.' });
  const valid_till =
    coupon.valid_till === null || coupon.valid_till === storedExpiry
      ? coupon.valid_till
      : todayOrLater(coupon.valid_till, 'valid_till', await databaseNow(tx)).toISOString();
  return { ...coupon, valid_till, meta_data: JSON.stringify(coupon.meta_data) };
}

async function allExist(tx: Tx, table: 'plans' | 'addons', ids: string[]): Promise<boolean> {
  if (ids.length === 0) return true;
  return (await tx.selectFrom(table).select('id').where('id', 'in', ids).execute()).length === ids.length;
}
