import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import { groupBy } from '../../core/groupBy';
import { invalid } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { lockPartner } from '../../identity/partners';
import { checkRates, faultsOf, overlap, taxKey } from './checkRates';
import { ratesWhere, toRow } from './rateRows';
import { taxRates } from './resource';
import type { NewTaxRate, TaxRate } from './schemas';

const rowsPerStatement = 1000;
const overlapping = 'This tax has another rate on some of these days. End that one first.';

export async function replaceTaxRates(tx: Tx, rates: NewTaxRate[]): Promise<void> {
  checkRates(rates);
  const partnerId = await startLoading(tx);
  await tx.deleteFrom('tax_rates').execute();
  await insertRates(tx, partnerId, rates);
}

/** Adds checked rates to the table, or changes those that it has at another figure. Returns the ones that it wrote. */
export async function mergeTaxRates<Rate extends NewTaxRate>(tx: Tx, rates: Rate[]): Promise<Rate[]> {
  const partnerId = await startLoading(tx);
  const zipcodes = rates.map(({ zipcode = '' }) => zipcode);
  const loaded = groupBy(await ratesWhere(tx, sql`zipcode = any(${zipcodes})`), taxKey);
  const given = groupBy(rates, taxKey);

  const replaced = new Set<string>();
  const outdated: string[] = [];
  const changed = rates.filter((rate) => {
    const row = toRow(rate);
    const old = loaded
      .get(taxKey(rate))
      ?.find((other) => other.starts_on === row.starts_on && overlap(other, row));
    if (!old) return true;
    if (old.type !== row.type) {
      const payers = old.type ? `${old.type} customers` : 'all customers';
      throw invalid({ type: `This tax is loaded for ${payers} already, so it would be charged twice.` });
    }
    replaced.add(old.id);
    if (isDeepStrictEqual(old, { ...row, id: old.id, descript: old.descript, reportto: old.reportto }))
      return false;
    outdated.push(old.id);
    return true;
  });
  for (const [key, ofTax] of given) {
    const all = [...ofTax, ...(loaded.get(key) ?? []).filter(({ id }) => !replaced.has(id))];
    if (ofTax.some((rate) => all.some((other) => other !== rate && overlap(rate, other))))
      throw invalid({ starts_on: overlapping });
  }
  if (outdated.length > 0) await tx.deleteFrom('tax_rates').where('id', 'in', outdated).execute();
  if (changed.length > 0) await insertRates(tx, partnerId, changed);
  return changed;
}

export async function addTaxRate(tx: Tx, rate: NewTaxRate): Promise<TaxRate> {
  await lockPartner(tx);
  await checkRate(tx, rate);
  const { id } = await tx
    .insertInto('tax_rates')
    .values(toRow(rate))
    .returning('id')
    .executeTakeFirstOrThrow();
  return get(tx, taxRates, id);
}

export async function changeTaxRate(tx: Tx, id: string, changes: Partial<NewTaxRate>): Promise<TaxRate> {
  await lockPartner(tx);
  const rate = { ...(await get(tx, taxRates, id)), ...changes };
  await checkRate(tx, rate, id);
  await tx.updateTable('tax_rates').set(toRow(rate)).where('id', '=', id).execute();
  return get(tx, taxRates, id);
}

export async function deleteTaxRate(tx: Tx, id: string): Promise<void> {
  await get(tx, taxRates, id);
  await tx.deleteFrom('tax_rates').where('id', '=', id).execute();
}

async function checkRate(tx: Tx, rate: NewTaxRate, ownId?: string): Promise<void> {
  const faults = faultsOf(rate);
  if (Object.keys(faults).length > 0) throw invalid(faults);
  const others = await ratesWhere(tx, sql`zipcode = ${rate.zipcode ?? ''}`);
  if (others.some((other) => other.id !== ownId && taxKey(other) === taxKey(rate) && overlap(other, rate)))
    throw invalid({ starts_on: overlapping });
}

/** Without the lock, two loads at once would each miss the other's rows, and both tables would stay. */
async function startLoading(tx: Tx): Promise<string> {
  await sql`select set_config('patchbay.loading_tax_rates', 'on', true)`.execute(tx);
  return (await lockPartner(tx)).id;
}

async function insertRates(tx: Tx, partnerId: string, rates: NewTaxRate[]): Promise<void> {
  const rows = rates.map(toRow);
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
