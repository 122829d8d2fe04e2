// From what is to be billed to a whole invoice. Drafts and the upcoming invoice both come through here, so they agree.
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { finder } from '../../core/finder';
import { groupBy } from '../../core/groupBy';
import { notFound } from '../../core/http/Problem';
import { sumOf } from '../money';
import { taxInvoices } from '../taxes/taxInvoices';
import { feeMonths } from './feeMonths';
import { addTaxes, givenBack, originsOf } from './giveBacks';
import { linesOf, taxBasesOf, type Contents } from './lines';
import type { BillTo, InvoiceLine, TaxLine } from './schemas';

export interface Bill extends Contents {
  customer_id: string;
  currency: string;
}

export interface Priced {
  bill_to: BillTo;
  lines: InvoiceLine[];
  subtotal: number;
  taxes: TaxLine[];
  tax: number;
  is_tax_known: boolean;
  fee_months: string[];
}

export async function priceBills<Of extends Bill>(tx: Tx, bills: Of[], now: Date): Promise<(Of & Priced)[]> {
  const payerOf = await payers(tx, [...new Set(bills.map(({ customer_id }) => customer_id))]);
  const origins = groupBy(
    await originsOf(
      tx,
      bills.flatMap(({ charges }) => charges),
    ),
    ({ customer_id }) => customer_id,
  );
  const taxable = bills.map((bill) => {
    const { bill_to, paid_months, long_terms } = payerOf(bill.customer_id);
    const terms = [
      ...long_terms.map(({ start, end }) => ({ start: new Date(start), end: new Date(end) })),
      ...bill.charges.flatMap(({ kind, due_at: start, period_end: end }) =>
        kind === 'plan' && end ? { start, end } : [],
      ),
    ];
    const fee_months = feeMonths(terms, now).filter((month) => !paid_months.includes(month));
    const back = givenBack(bill.charges, origins.get(bill.customer_id) ?? []);
    return { ...bill, bill_to, fee_months, back, tax_bases: taxBasesOf({ ...bill, charges: back.taxable }) };
  });
  return (await taxInvoices(tx, taxable, now)).map((bill) => {
    const lines = [...linesOf(bill), ...bill.back.lines];
    const taxes = addTaxes([...bill.taxes, ...bill.back.taxes]);
    return { ...bill, lines, taxes, subtotal: sumOf(lines), tax: sumOf(taxes) };
  });
}

interface Payer {
  id: string;
  bill_to: BillTo;
  /** The months whose fees for each line an invoice already carries. */
  paid_months: string[];
  /** Those on finalized invoices that are longer than a month, and so go on to owe fees. */
  long_terms: { start: string; end: string }[];
}

/** A deleted customer has no address left, so theirs is that of their last invoice. */
async function payers(tx: Tx, ids: string[]): Promise<(id: string) => Payer> {
  const { rows } = await sql<Payer>`
    select id,
           jsonb_build_object(
             'name', display_name, 'account_number', account_number, 'email', email, 'type', type, 'language', language,
             'timezone', timezone, 'address', case status
               when 'deleted' then (select bill_to -> 'address' from invoices where customer_id = customers.id and bill_to <> '{}'
                                     order by created_at desc limit 1)
               else (select to_jsonb(place) from (
                      select street_num, street_name, address_type, address_type_num, city, state, postal_code, country
                        from addresses where customer_id = customers.id and is_default) as place) end) as bill_to,
           array(select unnest(fee_months) from invoices
                  where customer_id = customers.id and status not in ('draft', 'void')) as paid_months,
           to_jsonb(array(
             select jsonb_build_object('start', charges.due_at, 'end', least(period_end, cancelled_at))
               from invoices join charges on invoice_id = invoices.id join subscriptions on subscriptions.id = subscription_id
              where invoices.customer_id = customers.id and status <> 'draft' and kind = 'plan'
                and period_end > charges.due_at + interval '32 days')) as long_terms
      from customers where id = any (${ids}::uuid[])`.execute(tx);
  return finder(rows, () => notFound('customer'));
}
