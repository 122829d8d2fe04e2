import { bodyReader } from '../../core/http/validation';
import { checkRates, taxKey } from '../../customers/tax/checkRates';
import { NewTaxRate } from '../../customers/tax/schemas';
import { mergeTaxRates } from '../../customers/tax/taxRates';
import { misread, type Cells } from '../tables/Cells';
import type { Importer, Surroundings } from '../tables/Importer';
import { customerType, digitsAsTyped } from '../tables/readings';

const checkShape = bodyReader(NewTaxRate);

function zipcode(text: string, { isExport }: Surroundings): string {
  const code = digitsAsTyped(text);
  if (isExport || !/^\d{1,4}$/.test(code)) return code.replace(/\*+$/, '');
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

function readRate(cells: Cells, surroundings: Surroundings): NewTaxRate | undefined {
  const given = {
    zipcode: cells.read('zipcode', (text) => zipcode(text, surroundings)),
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
    zipcode: { aliases: 'zip,postal code,zip prefix', required: true, example: '787*' },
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
  },
  reader: (surroundings) => (cells) => readRate(cells, surroundings),
  claims: (rate) =>
    (rate.type ? [rate.type] : ['personal', 'business']).map((payer) => ({
      field: 'descript',
      key: `${payer} ${taxKey(rate)}`,
    })),
  describe: ({ amount_per_unit, ...rate }) => ({
    ...rate,
    zipcode: rate.zipcode.length < 5 ? `${rate.zipcode}*` : rate.zipcode,
    dollars_per_unit: amount_per_unit && (amount_per_unit / 100).toFixed(2),
  }),
  write: (tx, rates) => mergeTaxRates(tx, rates),
};
