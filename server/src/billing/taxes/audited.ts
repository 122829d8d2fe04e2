import { audited, nameFrom, searchIn } from '../../audit/audited';
import { choice, country, day, money, type Field } from '../../audit/fields';

const percentage = (label: string): Field => ({ label, show: (value) => `${Number(value) / 10_000}%` });

export const taxRecords = [
  audited('tax_rates', {
    kind: 'Tax rates',
    noun: 'tax rate',
    name: nameFrom('descript'),
    unnamed: 'a table of tax rates',
    search: searchIn('tax_rates', 'descript'),
    fields: {
      descript: 'Name',
      reportto: 'Authority',
      country: country('Country'),
      state: 'State or province',
      zipcode: 'ZIP code',
      type: choice('Type', { personal: 'Residential', business: 'Business' }),
      starts_on: day('First day'),
      ends_on: day('Last day'),
      categories: 'Kinds of charge',
      millionths: percentage('Percentage'),
      share_millionths: percentage('Taxable share'),
      amount_per_unit: money('Fee per unit'),
      unit: choice('Unit', { lines: 'Lines', call_paths: 'Simultaneous calls', numbers: 'Numbers' }),
      cap: money('Monthly cap'),
      taxes_fees: 'Charged on other taxes',
      rounds_down: 'Rounded down',
    },
  }),
  audited('tax_exemptions', {
    kind: 'Tax exemptions',
    noun: 'tax exemption',
    name: nameFrom('reference'),
    search: searchIn('tax_exemptions', 'reference'),
    fields: { authority: 'Authority', reference: null },
  }),
];
