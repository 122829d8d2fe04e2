// Unused time of a term that a finalized invoice holds is given back as it was charged: with that invoice's taxes, and
// only as far as no credit note has given it back already.
import { sql } from 'kysely';
import { share } from '../../catalogue/pricing/share';
import type { Tx } from '../../core/database/Database';
import type { CustomerCharge } from '../charges/accrue';
import { addBases, apportion, sumOf, type TaxBases } from '../money';
import { plainLine } from './lines';
import type { InvoiceLine, TaxLine } from './schemas';

/** The invoice that holds a term. */
interface Origin {
  customer_id: string;
  subscription_id: string;
  end: Date;
  number: string;
  /** Before tax: what its credit notes and the term's invoiced changes have left. */
  left: number;
  taxes: TaxLine[];
  tax_bases: TaxBases;
}

export interface GivenBack {
  /** The other charges, which are taxed at today's rates. */
  taxable: CustomerCharge[];
  lines: InvoiceLine[];
  taxes: TaxLine[];
}

export async function originsOf(tx: Tx, charges: CustomerCharge[]): Promise<Origin[]> {
  const ids = charges.flatMap(
    ({ kind, amount, subscription_id }) => (kind === 'proration' && amount < 0 && subscription_id) || [],
  );
  if (ids.length === 0) return [];
  const { rows } = await sql<Origin>`
    select term.customer_id, subscription_id, period_end as "end", number, taxes, invoices.tax_bases,
           (subtotal - (select coalesce(sum(subtotal), 0) from credit_notes where invoice_id = invoices.id)
                     + (select coalesce(sum(amount), 0) from charges as change join invoices as later on later.id = change.invoice_id
                         where (change.subscription_id, change.period_end) = (term.subscription_id, term.period_end)
                           and later.id <> invoices.id and later.status <> 'draft'))::float8 as "left"
      from charges as term join invoices on invoices.id = invoice_id
     where subscription_id = any (${ids}::uuid[]) and kind = 'plan' and status <> 'draft'`.execute(tx);
  return rows;
}

export function givenBack(charges: CustomerCharge[], origins: Origin[]): GivenBack {
  const result: GivenBack = { taxable: charges, lines: [], taxes: [] };
  for (const origin of origins) {
    const { subscription_id, end, number, left } = origin;
    const changes = charges.filter(
      (charge) =>
        charge.subscription_id === subscription_id && charge.period_end?.getTime() === end.getTime(),
    );
    const unused = -sumOf(changes);
    if (unused <= 0) continue;
    const amount = Math.min(unused, Math.max(0, left));
    result.taxable = result.taxable.filter((charge) => !changes.includes(charge));
    if (amount < unused)
      result.lines.push({
        ...plainLine,
        kind: 'credited',
        description: number,
        quantity: 1,
        amount: unused - amount,
        subscription_id,
      });
    result.taxes.push(
      ...taxesOn(apportion(-amount, addBases(changes.map(({ tax_bases }) => tax_bases))), origin),
    );
  }
  return result;
}

/** Fees for each line have no base, and are not given back. */
function taxesOn(bases: TaxBases, { taxes, tax_bases }: Origin): TaxLine[] {
  return taxes.flatMap((tax) => {
    const reached = (of: TaxBases): number =>
      tax.categories.reduce((sum, category) => sum + (of[category] ?? 0), 0);
    const [part, whole] = [reached(bases), reached(tax_bases)];
    if (tax.base === 0 || part === 0 || whole <= 0) return [];
    return { ...tax, base: share(tax.base, part, whole), amount: share(tax.amount, part, whole) };
  });
}

/** One line for each tax. */
export function addTaxes(taxes: TaxLine[]): TaxLine[] {
  const sums = new Map<string, TaxLine>();
  for (const tax of taxes) {
    const key = JSON.stringify([tax.name, tax.authority]);
    const { base = 0, amount = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...tax, base: base + tax.base, amount: amount + tax.amount });
  }
  return [...sums.values()];
}
