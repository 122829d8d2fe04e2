// What a subscription costs, from its history alone.
import type { ChargeKind, TaxCategory } from '@patchbay/shared-api/rules';
import { covers, priceInvoice, type InvoiceLine } from '../../catalogue/pricing/priceInvoice';
import { share } from '../../catalogue/pricing/share';
import type { Sale, SoldCoupon } from '../../catalogue/pricing/sold';
import { endOf, endsBy, scheduleOf, type Draft } from '../../catalogue/subscriptions/draft';
import type { Version } from '../../catalogue/subscriptions/versions';
import { addBases, apportion, sumOf, type TaxBases } from '../money';

export interface Charge {
  /** The same however often it is worked out, and unlike that of the subscription's other charges. */
  key: string;
  kind: ChargeKind;
  description: string;
  quantity: number;
  amount: number;
  tax_bases: TaxBases;
  due_at: Date;
  /** Null for what is charged once. */
  period_end: Date | null;
}

export interface Span {
  /** Terms that begin earlier are not billed. */
  billingStart: Date;
  from: Date;
  until: Date;
}

type Line = InvoiceLine & { tax_bases: TaxBases; isRecurring: boolean };

/** The charges that fall due in a span, with both of its ends, in the order of their times. */
export function chargesDue(versions: Version[], span: Span): Charge[] {
  const charges = versions.flatMap(({ draft, replaced_at }, index) => {
    const since = versions[index - 1]?.replaced_at ?? span.from;
    const isDue = (time: Date): boolean =>
      time >= since && time >= span.from && time <= span.until && !(replaced_at && time >= replaced_at);
    const next = versions[index + 1];
    const isChangeDue = replaced_at && replaced_at >= span.from && replaced_at <= span.until;
    return [
      ...termsOf(draft, span.until, isDue),
      ...leftAtEnd(draft, isDue),
      ...(isChangeDue ? prorations(versions, index, span.billingStart) : []),
      ...(isChangeDue && next ? missedWhileEnded(draft, next.draft, replaced_at, span.billingStart) : []),
    ];
  });

  // A one-off charge falls due at a cancellation, and again with its term if that is taken back.
  const seen = new Set<string>();
  return charges.filter(({ key }) => !seen.has(key) && seen.add(key));
}

function termsOf(draft: Draft, until: Date, isDue: (time: Date) => boolean): Charge[] {
  const schedule = scheduleOf(draft);
  const charges: Charge[] = [];
  for (let term = 0; ; term++) {
    const due_at = schedule.startOf(term);
    if (due_at > until || endsBy(draft, due_at)) return charges;
    if (!isDue(due_at)) continue;
    const lines = described(schedule.invoiceOf(term).lines, draft, schedule.couponsOf(term));
    const end = schedule.startOf(term + 1);
    charges.push(
      ...lines.map((line) => chargeOf(line, `term ${term}`, due_at, line.isRecurring ? end : null)),
    );
  }
}

/** One-off charges that were waiting for a term which never comes. One that ends in its trial owes nothing. */
function leftAtEnd(draft: Draft, isDue: (time: Date) => boolean): Charge[] {
  const end = endOf(draft);
  if (!end || !isDue(end)) return [];
  const term = scheduleOf(draft).termFrom(end);
  return term === 0 ? [] : oneOffsOf(draft, term, end);
}

/** One that ended in its trial, and is restored after it, has yet to pay for its set-up. */
function missedWhileEnded(before: Draft, after: Draft, at: Date, billingStart: Date): Charge[] {
  const start = scheduleOf(after).startOf(0);
  const wasMissed = billingStart <= start && start < at && endsBy(before, start) && !endsBy(after, at);
  return wasMissed ? oneOffsOf(after, 0, at) : [];
}

function oneOffsOf(draft: Draft, term: number, due_at: Date): Charge[] {
  return described(scheduleOf(draft).invoiceOf(term).lines, draft, [])
    .filter(({ isRecurring, kind }) => !isRecurring && kind !== 'discount')
    .map((line) => chargeOf(line, `term ${term}`, due_at, null));
}

/** Gives back the rest of the running term as it was, and charges for it as it is now. */
function prorations(versions: Version[], index: number, billingStart: Date): Charge[] {
  const [before, after, at] = [
    versions[index]?.draft,
    versions[index + 1]?.draft,
    versions[index]?.replaced_at,
  ];
  if (!before || !after || !at || (endsBy(before, at) && endsBy(after, at))) return [];
  const schedule = scheduleOf(before);
  const term = schedule.termFrom(at) - 1;
  if (term < 0) return [];
  const [start, end] = [schedule.startOf(term), schedule.startOf(term + 1)];
  if (end <= at) return [];

  // The coupons that reduced the term's invoice reduce its changes, and no others do.
  const draftAt = (time: Date): Draft =>
    versions.find(({ replaced_at }) => !replaced_at || replaced_at > time)?.draft ?? before;
  const coupons = scheduleOf(draftAt(start)).couponsOf(term);
  // A term from before billing was paid for elsewhere: only what is added to it is charged, or given back.
  const paidElsewhere =
    start < billingStart && recurringLines(draftAt(new Date(billingStart.getTime() - 1)), term, coupons);
  const linesOf = (draft: Draft): Line[] => {
    const lines = endsBy(draft, at) ? [] : recurringLines(draft, term, coupons);
    return paidElsewhere && sumOf(lines) <= sumOf(paidElsewhere) ? paidElsewhere : lines;
  };
  const [was, is] = [linesOf(before), linesOf(after)];

  const prorated = (lines: Line[], others: Line[], sign: 1 | -1): Charge[] =>
    lines
      .filter(
        (line) => !others.some(({ item_id, amount }) => item_id === line.item_id && amount === line.amount),
      )
      .map((line) => {
        const amount = share(
          sign * line.amount,
          end.getTime() - at.getTime(),
          end.getTime() - start.getTime(),
        );
        const part = { ...line, amount, tax_bases: apportion(amount, line.tax_bases) };
        const charge = chargeOf(part, `change ${index} ${sign < 0 ? 'from' : 'to'}`, at, end);
        return line.kind === 'discount' ? charge : { ...charge, kind: 'proration' as const };
      })
      .filter(({ amount }) => amount !== 0);
  return [...prorated(was, is, -1), ...prorated(is, was, 1)];
}

function recurringLines(draft: Draft, term: number, sold_coupons: SoldCoupon[]): Line[] {
  const sale = { ...draft, sold_plan: scheduleOf(draft).planInForce(term), sold_coupons };
  return described(priceInvoice(sale, 'renewal').lines, sale, sold_coupons);
}

/** A discount lessens the tax of the lines that it reduces. One that takes nothing off is left out. */
function described(lines: InvoiceLine[], { sold_addons }: Sale, coupons: SoldCoupon[]): Line[] {
  const items = lines
    .filter(({ kind }) => kind !== 'discount')
    .map((line) => {
      const addon = line.kind === 'addon' ? sold_addons.find(({ id }) => id === line.item_id) : undefined;
      const isRecurring = line.kind === 'plan' || addon?.charge_type === 'recurring';
      const category: TaxCategory = addon?.type?.startsWith('device_')
        ? 'equipment'
        : isRecurring
          ? 'service'
          : 'other';
      return { ...line, isRecurring, tax_bases: { [category]: line.amount } };
    });
  const discounts = coupons.flatMap((coupon) => {
    const line = lines.find(({ kind, item_id }) => kind === 'discount' && item_id === coupon.id);
    if (!line?.amount) return [];
    const reduced = items.filter((item) => coupon.apply_on === 'invoice_amount' || covers(coupon, item));
    const weights = addBases(reduced.map(({ tax_bases }) => tax_bases));
    return { ...line, isRecurring: true, tax_bases: apportion(line.amount, weights) };
  });
  return [...items, ...discounts];
}

function chargeOf(line: Line, occasion: string, due_at: Date, period_end: Date | null): Charge {
  const { kind, item_id, description, quantity, amount, tax_bases } = line;
  return {
    key: `${occasion} ${kind} ${item_id}`,
    kind,
    description,
    quantity,
    amount,
    tax_bases,
    due_at,
    period_end,
  };
}
