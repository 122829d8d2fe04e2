// The one rule by which quotes and invoices are taxed.
import { taxCategories, type TaxCategory } from '@patchbay/shared-api/rules';
import { calculateTax } from './calculateTax';
import type { RateInEffect, RateRow } from './rateRows';

export interface Place {
  country: string;
  state: string | null;
  postal_code: string;
}

export interface Sale {
  place: Place | null;
  type: 'personal' | 'business';
  currency: string;
  bases: Partial<Record<TaxCategory, number>>;
  units: Record<RateRow['unit'], number>;
  /** How many times the fees for each unit are due. */
  months: number;
  /** Authorities. A null stands for all of them. */
  exemptions: (string | null)[];
}

interface TaxLine {
  name: string;
  authority: string;
  base: number;
  categories: TaxCategory[];
  amount: number;
}

export const totalOf = (taxes: TaxLine[]): number => taxes.reduce((sum, { amount }) => sum + amount, 0);

export interface Taxed {
  taxes: TaxLine[];
  is_tax_known: boolean;
}

export const feeCurrencies: Record<string, string | undefined> = { US: 'USD', CA: 'CAD' };
const territories = ['PR', 'VI', 'GU', 'MP', 'AS'];

export function applyRates(rates: RateInEffect[], sale: Sale): Taxed {
  const { place, type, currency, bases, units, months, exemptions } = sale;
  if (exemptions.includes(null)) return { taxes: [], is_tax_known: true };
  const covering = rates.filter((rate) => place && covers(rate, place) && (rate.type ?? type) === type);
  const owed = covering.filter(
    ({ reportto }) => !exemptions.some((name) => name?.toLowerCase() === reportto.trim().toLowerCase()),
  );
  const isForeign = (rate: RateRow): boolean => feeCurrencies[rate.country] !== currency;
  const lacksFee = owed.some(
    (rate) => isForeign(rate) && rate.amount_per_unit * units[rate.unit] * months > 0,
  );

  const charge = (rate: RateRow, fees: number): TaxLine => {
    const kinds: readonly TaxCategory[] = rate.categories.length > 0 ? rate.categories : taxCategories;
    const amount = kinds.reduce((sum, kind) => sum + (bases[kind] ?? 0), 0);
    const taxable = calculateTax(
      { millionths: rate.share_millionths, amount_per_unit: 0 },
      { amount, units: 0 },
    );
    return {
      name: rate.descript,
      authority: rate.reportto,
      base: rate.millionths > 0 ? taxable + fees : 0,
      categories: [...kinds],
      amount: calculateTax(rate, { amount, fees, months, units: isForeign(rate) ? 0 : units[rate.unit] }),
    };
  };
  const plain = owed.filter(({ taxes_fees }) => !taxes_fees).map((rate) => charge(rate, 0));
  const compound = owed.filter(({ taxes_fees }) => taxes_fees).map((rate) => charge(rate, totalOf(plain)));
  return {
    taxes: [...plain, ...compound],
    is_tax_known: covering.some((rate) => !rate.is_beside_regional) && !lacksFee,
  };
}

/** An address may name a US territory as its country, or as its state. */
function covers(rate: RateRow, { country, state, postal_code }: Place): boolean {
  if (!postal_code.startsWith(rate.zipcode)) return false;
  if (rate.country === 'US' && territories.includes(country)) return (rate.state ?? country) === country;
  return rate.country === country && (rate.state ?? state) === state;
}
