import type { Tx } from '../../core/database/Database';
import { share } from '../../catalogue/pricing/share';
import type { BillTo, TaxLine } from '../invoices/schemas';
import type { TaxBases } from '../money';

export interface Taxable {
  customer_id: string;
  currency: string;
  bill_to: BillTo;
  tax_bases: TaxBases;
  /** The months for which fees for each line are due. */
  fee_months: string[];
}

export interface Taxed {
  taxes: TaxLine[];
  is_tax_known: boolean;
}

/** Every rate that covers the ZIP code applies. */
export async function taxInvoices<Of extends Taxable>(
  tx: Tx,
  bills: Of[],
  _on: Date,
): Promise<(Of & Taxed)[]> {
  const rates = await tx.selectFrom('tax_rates').selectAll().execute();
  return bills.map((bill) => {
    const { address, type } = bill.bill_to;
    const base = Object.values(bill.tax_bases).reduce((sum, amount) => sum + amount, 0);
    const taxes = rates
      .filter((rate) => address?.postal_code.startsWith(rate.zipcode) && (rate.type ?? type) === type)
      .map((rate) => ({
        name: rate.descript,
        authority: rate.reportto,
        base,
        amount: share(base, rate.millionths, 1e6),
      }));
    return { ...bill, taxes, is_tax_known: taxes.length > 0 };
  });
}
