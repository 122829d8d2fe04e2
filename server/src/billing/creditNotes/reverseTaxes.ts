import { share } from '../../catalogue/pricing/share';
import type { TaxLine } from '../invoices/schemas';

/** The taxes that a credit of `amount` gives back. Rounding the running total makes a whole invoice's credits add up to it. */
export function reverseTaxes(
  { subtotal, taxes }: { subtotal: number; taxes: TaxLine[] },
  creditedBefore: number,
  amount: number,
): TaxLine[] {
  const part = (whole: number): number =>
    share(whole, creditedBefore + amount, subtotal) - share(whole, creditedBefore, subtotal);
  return taxes.map((tax) => ({ ...tax, base: part(tax.base), amount: part(tax.amount) }));
}
