import { dayMs } from '../dates';
import { perMonth, priceInvoice, type Invoice } from './priceInvoice';
import type { Sale, SoldCoupon } from './sold';

/** A sale laid out in time. Terms are counted from 0, and each is invoiced as it starts. */
export class Schedule {
  constructor(
    private readonly sale: Sale,
    private readonly firstInvoiceAt: Date,
  ) {}

  /** Counted from the first invoice, so that a term on the 31st returns to it after a shorter month. */
  startOf(term: number): Date {
    const { interval, interval_unit } = this.sale.sold_plan;
    const units = term * interval;
    if (interval_unit === 'week') return new Date(this.firstInvoiceAt.getTime() + units * 7 * dayMs);
    return addMonths(this.firstInvoiceAt, interval_unit === 'year' ? units * 12 : units);
  }

  /** The first term that starts at or after a time. */
  termFrom(time: Date): number {
    let term = 0;
    while (this.startOf(term) < time) term++;
    return term;
  }

  invoiceOf(term: number): Invoice {
    const sold_coupons = this.sale.sold_coupons.filter((coupon) => {
      const { first, end } = this.termsOf(coupon);
      return first <= term && term < end;
    });
    return priceInvoice({ ...this.sale, sold_coupons }, term === 0 ? 'first' : 'renewal');
  }

  /** The monthly amount at the outset, and after each of the `steps` at which a lasting coupon runs out. */
  monthly(): { amounts: number[]; steps: Date[] } {
    const lasting = this.sale.sold_coupons
      .filter((coupon) => coupon.duration_type !== 'one_time')
      .map((coupon) => ({ coupon, end: this.termsOf(coupon).end }));
    const ends = [...new Set(lasting.map(({ end }) => end))].filter(Number.isFinite).sort((a, b) => a - b);
    const amounts = [0, ...ends].map((term) => {
      const sold_coupons = lasting.filter(({ end }) => term < end).map(({ coupon }) => coupon);
      return perMonth(priceInvoice({ ...this.sale, sold_coupons }, 'renewal').total, this.sale.sold_plan);
    });
    return { amounts, steps: ends.map((term) => this.startOf(term)) };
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

/** In UTC, whatever the server's zone. A day that the month lacks becomes its last. */
function addMonths(date: Date, months: number): Date {
  const result = new Date(date);
  result.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  result.setUTCDate(Math.min(date.getUTCDate(), result.getUTCDate()));
  return result;
}
