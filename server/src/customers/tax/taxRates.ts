import { isPostalCode } from '@patchbay/shared-api/rules';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { calculateTax, toMillionths } from './calculateTax';
import { checkRates } from './checkRates';
import type { NewTaxRate, TaxQuestion, TaxQuote } from './schemas';

const rowsPerStatement = 1000;

export async function replaceTaxRates(tx: Tx, rates: NewTaxRate[]): Promise<void> {
  checkRates(rates);
  // Without the lock, two loads at once would each miss the other's rows, and both tables would stay.
  const partner = await tx.selectFrom('partners').select('id').forNoKeyUpdate().executeTakeFirstOrThrow();
  await tx.deleteFrom('tax_rates').execute();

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
    resource_id: partner.id,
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
