import { dayMs } from '../dates';
import { perMonth, priceInvoice, type Invoice } from './priceInvoice';
import {
  purchasesOf,
  setupTermOf,
  type EarlierPlan,
  type Sale,
  type SoldAddon,
  type SoldCoupon,
  type SoldPlan,
} from './sold';

/**
 * A sale laid out in time. Terms are counted from 0, and each is invoiced as it starts. The count runs on through
 * changes of plan, each of which has terms of its own length.
 */
export class Schedule {
  constructor(
    private readonly sale: Sale,
    private readonly firstInvoiceAt: Date,
    private readonly earlierPlans: EarlierPlan[] = [],
  ) {}

  /** The first term on the present plan. */
  get planStart(): number {
    return this.earlierPlans.reduce((sum, { terms }) => sum + terms, 0);
  }

  /** Months are added all at once, so that a term on the 31st returns to it after a shorter month. */
  startOf(term: number): Date {
    let anchor = this.firstInvoiceAt;
    let months = 0;
    let left = term;
    for (const { sold_plan, terms } of [...this.earlierPlans, { ...this.sale, terms: Infinity }]) {
      const taken = Math.min(left, terms);
      const units = taken * sold_plan.interval;
      if (sold_plan.interval_unit === 'week') {
        anchor = new Date(addMonths(anchor, months).getTime() + units * 7 * dayMs);
        months = 0;
      } else months += sold_plan.interval_unit === 'year' ? units * 12 : units;
      left -= taken;
    }
    return addMonths(anchor, months);
  }

  /** The first term that starts at or after a time. */
  termFrom(time: Date): number {
    let term = 0;
    while (this.startOf(term) < time) term++;
    return term;
  }

  invoiceOf(term: number): Invoice {
    const plan = this.planOf(term);
    const due = {
      plan_quantity: this.sale.plan_quantity,
      sold_plan: setupTermOf(plan) === term ? plan : { ...plan, setup_cost: 0 },
      sold_addons: this.sale.sold_addons.flatMap((addon) => dueOf(addon, term)),
      sold_coupons: this.couponsOf(term),
    };
    return priceInvoice(due, 'first');
  }

  couponsOf(term: number): SoldCoupon[] {
    return this.sale.sold_coupons.filter((coupon) => {
      const { first, end } = this.termsOf(coupon);
      return first <= term && term < end;
    });
  }

  /** The plan that a term ends on: the one that it was invoiced on, unless others took over during it. */
  planInForce(term: number): SoldPlan {
    let end = 0;
    for (const { sold_plan, terms, replaced_at } of this.earlierPlans) {
      end += terms;
      if (term < (replaced_at ? end - 1 : end)) return sold_plan;
    }
    return this.sale.sold_plan;
  }

  /** The monthly amount at the outset, and after each of the `steps` at which a lasting coupon runs out or the plan changes. */
  monthly(): { amounts: number[]; steps: Date[] } {
    const lasting = this.sale.sold_coupons
      .filter((coupon) => coupon.duration_type !== 'one_time')
      .map((coupon) => ({ coupon, end: this.termsOf(coupon).end }));
    const ends = [...new Set([this.planStart, ...lasting.map(({ end }) => end)])]
      .filter((term) => term > 0 && Number.isFinite(term))
      .sort((a, b) => a - b);
    const amounts = [0, ...ends].map((term) => {
      const sold_coupons = lasting.filter(({ end }) => term < end).map(({ coupon }) => coupon);
      // Only the term that is running can still be on an earlier plan.
      const sold_plan = this.planInForce(Math.max(term, this.planStart - 1));
      return perMonth(priceInvoice({ ...this.sale, sold_plan, sold_coupons }, 'renewal').total, sold_plan);
    });
    return { amounts, steps: ends.map((term) => this.startOf(term)) };
  }

  private planOf(term: number): SoldPlan {
    let end = 0;
    for (const { sold_plan, terms } of this.earlierPlans) {
      end += terms;
      if (term < end) return sold_plan;
    }
    return this.sale.sold_plan;
  }

  /** The first term that a coupon reduces, and the first that it no longer does. */
  private termsOf({ redeemed_at, duration_type, duration_month }: SoldCoupon): {
    first: number;
    end: number;
  } {
    const first = this.termFrom(new Date(redeemed_at));
    if (duration_month === null) return { first, end: duration_type === 'one_time' ? first + 1 : Infinity };
    return { first, end: this.termFrom(addMonths(this.startOf(first), duration_month)) };
  }
}

/** As much of an add-on as a term charges for. */
function dueOf(addon: SoldAddon, term: number): SoldAddon[] {
  const purchases = purchasesOf(addon);
  const first = Math.min(...purchases.map((purchase) => purchase.term));
  const quantity =
    addon.charge_type === 'recurring' && term >= first
      ? addon.quantity
      : purchases.find((purchase) => purchase.term === term)?.quantity;
  return quantity ? [{ ...addon, quantity, setup_cost: term === first ? addon.setup_cost : 0 }] : [];
}

/** In UTC, whatever the server's zone. A day that the month lacks becomes its last. */
function addMonths(date: Date, months: number): Date {
  const result = new Date(date);
  result.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  result.setUTCDate(Math.min(date.getUTCDate(), result.getUTCDate()));
  return result;
}
