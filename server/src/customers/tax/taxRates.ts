import { isPostalCode } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { lockPartner } from '../../identity/partners';
import { calculateTax, toMillionths } from './calculateTax';
import { checkRates, taxKey } from './checkRates';
import type { NewTaxRate, TaxQuestion, TaxQuote } from './schemas';

const rowsPerStatement = 1000;

export async function replaceTaxRates(tx: Tx, rates: NewTaxRate[]): Promise<void> {
  checkRates(rates);
  // Without the lock, two loads at once would each miss the other's rows, and both tables would stay.
  const partner = await lockPartner(tx);
  await tx.deleteFrom('tax_rates').execute();
  await insertRates(tx, partner.id, rates);
}

/** Adds checked rates to the table, or changes those that it has at another figure. Returns the ones that it wrote. */
export async function mergeTaxRates<Rate extends NewTaxRate>(tx: Tx, rates: Rate[]): Promise<Rate[]> {
  const partner = await lockPartner(tx);
  const loaded = await tx
    .selectFrom('tax_rates')
    .selectAll()
    .where(sql<boolean>`zipcode = any(${rates.map(({ zipcode }) => zipcode)})`)
    .execute();
  const byTax = new Map<string, typeof loaded>();
  for (const rate of loaded) byTax.set(taxKey(rate), [...(byTax.get(taxKey(rate)) ?? []), rate]);

  const outdated: string[] = [];
  const changed = rates.filter((rate) => {
    const { type = null, percent = 0, amount_per_unit = 0 } = rate;
    const old = byTax.get(taxKey(rate))?.find((other) => !type || !other.type || other.type === type);
    if (!old) return true;
    if (old.type !== type) {
      const payers = old.type ? `${old.type} customers` : 'all customers';
      throw invalid({ type: `This tax is loaded for ${payers} already, so it would be charged twice.` });
    }
    if (old.millionths === toMillionths(percent) && old.amount_per_unit === amount_per_unit) return false;
    outdated.push(old.id);
    return true;
  });
  if (outdated.length > 0) await tx.deleteFrom('tax_rates').where('id', 'in', outdated).execute();
  if (changed.length > 0) await insertRates(tx, partner.id, changed);
  return changed;
}

async function insertRates(tx: Tx, partnerId: string, rates: NewTaxRate[]): Promise<void> {
  const rows = rates.map(({ percent = 0, amount_per_unit = 0, type = null, ...rate }) => ({
    ...rate,
    type,
    amount_per_unit,
    millionths: toMillionths(percent),
  }));
  for (let start = 0; start < rows.length; start += rowsPerStatement) {
    await tx
      .insertInto('tax_rates')
      .values(rows.slice(start, start + rowsPerStatement))
      .execute();
  }
  await recordAction(tx, {
    action: 'import',
    resource: 'tax_rates',
    resource_id: partnerId,
    customer_id: null,
  });
}

/** Every rate that covers the ZIP code applies, the widest first. None is charged on another. */
export async function quoteTax(tx: Tx, { zipcode, amount, units = 1, type }: TaxQuestion): Promise<TaxQuote> {
  if (!isPostalCode(zipcode, 'US')) throw invalid({ zipcode: 'Must be a five-digit ZIP code.' });
  const payer = type?.toLowerCase() === 'business' ? 'business' : 'personal';
  const prefixes = [1, 2, 3, 4, 5].map((length) => zipcode.slice(0, length));
  const rates = await tx
    .selectFrom('tax_rates')
    .select(['descript', 'reportto', 'millionths', 'amount_per_unit'])
    .where('zipcode', 'in', prefixes)
    .where((eb) => eb('type', 'is', null).or('type', '=', payer))
    .orderBy('zipcode')
    .orderBy('descript')
    .execute();
  if (rates.length === 0) {
    return {
      data: [],
      taxTotal: null,
      message: `No tax rates are loaded for ZIP code ${zipcode} and this type of customer.`,
    };
  }

  const data = rates.map(({ descript, reportto, ...rate }) => ({
    descript,
    reportto,
    taxamount: calculateTax(rate, { amount, units }),
  }));
  return { data, taxTotal: data.reduce((sum, { taxamount }) => sum + taxamount, 0), message: null };
}
