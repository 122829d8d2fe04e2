import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { finder } from '../../core/finder';
import { notFound } from '../../core/http/Problem';
import { applyRates, type Sale, type Taxed } from '../../customers/tax/applyRates';
import { ratesInEffect } from '../../customers/tax/rateRows';
import type { BillTo } from '../invoices/schemas';
import type { TaxBases } from '../money';

export interface Taxable {
  customer_id: string;
  currency: string;
  bill_to: BillTo;
  tax_bases: TaxBases;
  /** The months for which fees for each line are due. */
  fee_months: string[];
}

type Payer = Sale['units'] & Pick<Sale, 'exemptions'> & { id: string };

/** By the rates of that day in UTC, and by what each customer has in service now. */
export async function taxInvoices<Of extends Taxable>(
  tx: Tx,
  bills: Of[],
  on: Date,
): Promise<(Of & Taxed)[]> {
  const postalCodes = bills.flatMap(({ bill_to }) => bill_to.address?.postal_code ?? []);
  const rates = await ratesInEffect(tx, postalCodes, on.toISOString().slice(0, 10));
  const { rows } = await sql<Payer>`
    select id, seats.*,
           (select count(*)::int from phone_numbers as held
             where (held.partner_id, held.customer_id) = (customers.partner_id, customers.id) and held.status = 'enabled') as numbers,
           to_jsonb(array(select authority from tax_exemptions where customer_id = customers.id)) as exemptions
      from customers, lateral (
        select count(*)::int as lines, coalesce(sum(call_paths), 0)::int as call_paths from phone_lines as held
         where (held.partner_id, held.customer_id) = (customers.partner_id, customers.id) and held.status = 'enabled'
           and not exists (select from shared_mailboxes where shared_mailboxes.id = held.id)) as seats
     where id = any (${bills.map(({ customer_id }) => customer_id)}::uuid[])`.execute(tx);
  const payerOf = finder(rows, () => notFound('customer'));

  return bills.map((bill) => {
    const { exemptions, ...units } = payerOf(bill.customer_id);
    const { taxes, is_tax_known } = applyRates(rates, {
      place: bill.bill_to.address,
      type: bill.bill_to.type,
      currency: bill.currency,
      bases: bill.tax_bases,
      months: bill.fee_months.length,
      units,
      exemptions,
    });
    return { ...bill, is_tax_known, taxes: taxes.filter(({ base, amount }) => base !== 0 || amount !== 0) };
  });
}
