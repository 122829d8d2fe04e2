import { bodyReader } from '../../core/http/validation';
import { checkRates, taxKey } from '../../customers/tax/checkRates';
import { NewTaxRate } from '../../customers/tax/schemas';
import { mergeTaxRates } from '../../customers/tax/taxRates';
import { misread, type Cells } from '../tables/Cells';
import type { Importer, Surroundings } from '../tables/Importer';
import { choice, customerType, digitsAsTyped, flag } from '../tables/readings';

const checkShape = bodyReader(NewTaxRate);

function zipcode(text: string, { isExport }: Surroundings): string {
  const code = digitsAsTyped(text);
  if (isExport || !/^\d{1,4}$/.test(code)) return code.replace(/(?<=\d)\*+$/, '');
  throw misread(
    `A spreadsheet may have dropped the zeros before ${code}. Write all five digits, or ${code}* for every ZIP code that begins so.`,
  );
}

function percent(text: string): number {
  const [, digits] = /^(\d*[.,]?\d+(?:E[+-]\d\d)?) ?%?$/.exec(text) ?? [];
  if (!digits) throw misread(`"${text}" is not a percentage, such as 6.25.`);
  return Number(digits.replace(',', '.'));
}

function dollarsInCents(spelling: string): number {
  const text = /^\d\.\d+E[+-]\d\d$/.test(spelling) ? String(Number(spelling)) : spelling;
  const [, whole, cents = ''] = /^(?:\$|USD)? ?(\d*)(?:[.,](\d{1,2}))? ?(?:\$|USD)?$/.exec(text) ?? [];
  if (!whole && !cents) throw misread(`"${text}" is not an amount in dollars and whole cents, such as 0.50.`);
  return Number(whole) * 100 + Number(cents.padEnd(2, '0'));
}

/** The API and its exports count cents. A sign of dollars or decimals says that a person did not. */
function amountInCents(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : dollarsInCents(text);
}

/** Only the year can come first without doubt about the day and the month. */
function day(text: string): string {
  const [, year, month = '', date = ''] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T]00:00\S*)?$/.exec(text) ?? [];
  if (!year) throw misread(`"${text}" is not a date with the year first, such as 2027-01-31.`);
  return `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
}

const unit = choice({ lines: 'line', call_paths: 'simultaneous calls,call paths', numbers: 'number' });

function readPlace(cells: Cells, surroundings: Surroundings): Partial<NewTaxRate> {
  const code = (text: string): string => text.toUpperCase();
  // A table of ZIP codes often has a column of states beside them, which narrows nothing.
  if (cells.has('zipcode')) return { zipcode: cells.read('zipcode', (text) => zipcode(text, surroundings)) };
  if (!cells.has('state') && !cells.has('country')) cells.fault('zipcode', 'This field is required.');
  else if (!surroundings.isExport)
    cells.notices.push('With no ZIP code, the rate covers the whole state or country.');
  return { state: cells.read('state', code), country: cells.read('country', code) };
}

function readRate(cells: Cells, surroundings: Surroundings): NewTaxRate | undefined {
  const given = {
    ...readPlace(cells, surroundings),
    starts_on: cells.read('starts_on', day),
    ends_on: cells.read('ends_on', day),
    categories: cells.read('categories', (text) => text.toLowerCase().match(/\p{L}+/gu) ?? []),
    taxable_percent: cells.read('taxable_percent', percent),
    unit: cells.read('unit', unit),
    cap: cells.has('dollars_cap')
      ? cells.read('dollars_cap', dollarsInCents)
      : cells.read('cap', amountInCents),
    taxes_fees: cells.read('taxes_fees', flag),
    rounds_down: cells.read('rounds_down', flag),
    descript: cells.text('descript'),
    reportto: cells.text('reportto'),
    type: cells.read('type', (text) => (/^(all|both|any)$/i.test(text) ? null : customerType(text))),
    percent: cells.read('percent', percent),
    amount_per_unit: cells.has('dollars_per_unit')
      ? cells.read('dollars_per_unit', dollarsInCents)
      : cells.read('amount_per_unit', amountInCents),
  };
  if (!surroundings.isExport && /^0?[.,]0\d*[1-9]0*$/.test(cells.text('percent') ?? ''))
    cells.notices.push(
      'The rate is read as a percentage, and is below 0.1%. For 6.25%, write 6.25, not 0.0625.',
    );
  if (!surroundings.isExport && /^0*[1-9]\d*$/.test(cells.text('amount_per_unit') ?? ''))
    cells.notices.push('A whole number under amount_per_unit is read as cents.');
  if (!surroundings.isExport && /^\d+$/.test(cells.text('cap') ?? ''))
    cells.notices.push('A whole number under cap is read as cents.');
  cells.settle();
  return cells.check(
    () => {
      const rate = checkShape(given);
      checkRates([rate]);
      return rate;
    },
    (field) => field.replace('rates.0.', ''),
  );
}

export const taxRateImporter: Importer<NewTaxRate> = {
  fields: {
    zipcode: { aliases: 'zip,postal code,zip prefix', example: '787*' },
    descript: { aliases: 'description,tax,tax name,name', required: true, example: 'State sales tax' },
    reportto: {
      aliases: 'reporting to,authority,jurisdiction',
      required: true,
      example: 'Texas Comptroller',
    },
    type: { aliases: 'customer type,applies to', example: 'business' },
    percent: { aliases: 'percentage,rate,tax rate', example: '6.25' },
    dollars_per_unit: { aliases: 'fee,fee per unit,fee per line,per unit,per line', example: '0.50' },
    amount_per_unit: { aliases: 'cents per unit', example: '50', alternative: true },
    country: { aliases: 'country code', example: 'US' },
    state: { aliases: 'province', example: 'TX' },
    starts_on: { aliases: 'first day', example: '2027-01-01' },
    ends_on: { aliases: 'last day', example: '2027-12-31' },
    categories: { aliases: 'kinds of charge', example: 'service usage' },
    taxable_percent: { aliases: 'taxable share', example: '100' },
    unit: { aliases: 'fee unit', example: 'lines' },
    dollars_cap: { aliases: 'monthly cap', example: '50.00' },
    cap: { aliases: 'cap in cents', example: '5000', alternative: true },
    taxes_fees: { aliases: 'charged on other taxes', example: 'no' },
    rounds_down: { aliases: 'round down', example: 'no' },
  },
  reader: (surroundings) => (cells) => readRate(cells, surroundings),
  claims: (rate) =>
    (rate.type ? [rate.type] : ['personal', 'business']).map((payer) => ({
      field: 'descript',
      key: `${payer} ${taxKey(rate)} ${rate.starts_on ?? ''}`,
    })),
  describe: ({ amount_per_unit, cap, categories, taxes_fees, rounds_down, ...rate }) => ({
    ...rate,
    zipcode: rate.zipcode && rate.zipcode.length < 5 ? `${rate.zipcode}*` : rate.zipcode,
    categories: categories?.join(' '),
    dollars_cap: cap && (cap / 100).toFixed(2),
    taxes_fees: taxes_fees ? 'yes' : undefined,
    rounds_down: rounds_down ? 'yes' : undefined,
    dollars_per_unit: amount_per_unit && (amount_per_unit / 100).toFixed(2),
  }),
  write: (tx, rates) => mergeTaxRates(tx, rates),
};
