import { applyRates, type Sale } from './applyRates';
import { toRow } from './rateRows';
import type { NewTaxRate } from './schemas';

const sale: Sale = {
  place: { country: 'US', state: 'TX', postal_code: '78701' },
  type: 'business',
  currency: 'USD',
  bases: { service: 10_000 },
  units: { lines: 3, call_paths: 10, numbers: 40 },
  months: 1,
  exemptions: [],
};
const usf = { percent: 30, taxable_percent: 64.9, rounds_down: true };
const ontario = { place: { country: 'CA', state: 'ON', postal_code: 'M5V 2T6' }, currency: 'CAD' };

test.each<[string, Partial<NewTaxRate>[], Partial<Sale>, number[], boolean]>([
  ['a taxable share', [usf], {}, [1947], true],
  ['rounding down', [usf], { bases: { service: 10_004 } }, [1947], true],
  ['a negative base', [{ percent: 5 }], { bases: { service: -10 } }, [-1], true],
  [
    'kinds of charge',
    [{ percent: 10, categories: ['usage'] }],
    { bases: { service: 900, usage: 100 } },
    [10],
    true,
  ],
  ['simultaneous calls', [{ amount_per_unit: 50, unit: 'call_paths' }], {}, [500], true],
  [
    'a cap for each month',
    [{ amount_per_unit: 50, unit: 'numbers', cap: 1000 }],
    { months: 12 },
    [12_000],
    true,
  ],
  ['a month that is paid for', [{ amount_per_unit: 50 }], { months: 0 }, [0], true],
  ['tax on fees', [{ percent: 10, taxes_fees: true }, usf], {}, [1947, 1195], true],
  [
    'an exemption',
    [{ percent: 1 }, { percent: 2, reportto: 'City' }],
    { exemptions: ['state'] },
    [200],
    true,
  ],
  ['an exemption from all', [], { exemptions: [null] }, [], true],
  ['another state', [{ percent: 1, state: 'OK' }], {}, [], false],
  ['no address', [{ percent: 1 }], { place: null }, [], false],
  ['no tax', [{ percent: 0 }], {}, [0], true],
  ['a province', [{ percent: 1 }, { percent: 13, country: 'CA', state: 'ON' }], ontario, [1300], true],
  ['a fee in another currency', [{ percent: 1, amount_per_unit: 50 }], { currency: 'CAD' }, [100], false],
])('%s', (_, rates, changes, amounts, isKnown) => {
  const rows = rates.map((rate) => toRow({ descript: 'Tax', reportto: 'State', ...rate }));
  const { taxes, is_tax_known } = applyRates(rows, { ...sale, ...changes });
  expect([taxes.map(({ amount }) => amount), is_tax_known]).toEqual([amounts, isKnown]);
});
