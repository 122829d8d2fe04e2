import type { Tx } from '../core/database/Database';
import { toRow } from '../customers/tax/rateRows';
import type { NewTaxRate } from '../customers/tax/schemas';

/** Invented figures. Washington is left out, so that a few drafts warn of unknown tax. */
const states: [state: string, name: string, percent: number, fee: number][] = [
  ['TX', 'Texas', 6.25, 50],
  ['OK', 'Oklahoma', 4.5, 75],
  ['LA', 'Louisiana', 4, 85],
  ['CO', 'Colorado', 3, 120],
  ['IL', 'Illinois', 7, 150],
  ['GA', 'Georgia', 4, 150],
  ['TN', 'Tennessee', 7, 115],
  ['FL', 'Florida', 7.5, 40],
];

export async function seedTaxes(tx: Tx): Promise<void> {
  const rates = states.flatMap(([state, name, percent, amount_per_unit]): NewTaxRate[] => [
    { state, descript: 'State sales tax (example)', reportto: `State of ${name}`, percent },
    // For residential customers only: a fee in US cents would leave a business that pays in Canadian dollars unknown.
    {
      state,
      descript: '911 fee (example)',
      reportto: `${name} 911 board`,
      type: 'personal',
      amount_per_unit,
      unit: 'call_paths',
    },
    {
      state,
      descript: 'Universal service fee (example)',
      reportto: 'Federal fund',
      percent: 20,
      taxable_percent: 64.9,
      categories: ['service', 'usage'],
      rounds_down: true,
    },
  ]);
  rates.push({ zipcode: '787', descript: 'City tax (example)', reportto: 'City of Austin', percent: 2 });
  await tx.insertInto('tax_rates').values(rates.map(toRow)).execute();
}
