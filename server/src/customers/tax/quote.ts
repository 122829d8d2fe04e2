import { isPostalCode, statesOf } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { applyRates, feeCurrencies, totalOf } from './applyRates';
import { ratesInEffect } from './rateRows';
import type { TaxQuestion, TaxQuote } from './schemas';

const unknown = (message: string): TaxQuote => ({ data: [], taxTotal: null, message });

export async function quoteTax(tx: Tx, question: TaxQuestion, now: Date): Promise<TaxQuote> {
  const { zipcode, amount, units = 1, type, country = 'US', state = null, category = 'service' } = question;
  if (!isPostalCode(zipcode, country))
    throw invalid({
      zipcode: country === 'US' ? 'Must be a five-digit ZIP code.' : 'Must be a postal code.',
    });
  if (state !== null && !statesOf(country)?.[state])
    throw invalid({ state: 'Must be the code of a state or province of that country.' });
  const rates = await ratesInEffect(tx, [zipcode], question.on ?? now.toISOString().slice(0, 10));
  if (state === null && rates.some((rate) => rate.country === country && rate.state !== null))
    return unknown('Some of your rates are for a whole state or province, so give that too.');

  const { taxes, is_tax_known } = applyRates(rates, {
    place: { country, state, postal_code: zipcode },
    type: type?.toLowerCase() === 'business' ? 'business' : 'personal',
    currency: feeCurrencies[country] ?? 'USD',
    bases: { [category]: amount },
    units: { lines: units, call_paths: units, numbers: units },
    months: 1,
    exemptions: [],
  });
  if (!is_tax_known)
    return unknown(`No tax rates are loaded for ZIP code ${zipcode} and this type of customer.`);
  return {
    data: taxes.map((tax) => ({ descript: tax.name, reportto: tax.authority, taxamount: tax.amount })),
    taxTotal: totalOf(taxes),
    message: null,
  };
}
