import type { createTaxRate, InputOf, TaxRate } from '@patchbay/shared-api';
import { taxCategories, type TaxCategory } from '@patchbay/shared-api/rules';
import { fromCents, toCents } from '../fields/numbers';

type Typed = 'descript' | 'reportto' | 'country' | 'state' | 'zipcode' | 'starts_on' | 'ends_on';
type Figures = 'percent' | 'taxable_percent' | 'amount_per_unit' | 'cap';

export interface RateValues
  extends Record<Typed | Figures, string>, Pick<TaxRate, 'unit' | 'taxes_fees' | 'rounds_down'> {
  type: 'all' | 'personal' | 'business';
  kinds: Partial<Record<TaxCategory, boolean>>;
}

export function valuesOf(rate?: TaxRate): RateValues {
  const isTaxed = (kind: TaxCategory): boolean => !rate?.categories.length || rate.categories.includes(kind);
  return {
    descript: rate?.descript ?? '',
    reportto: rate?.reportto ?? '',
    country: rate?.country ?? 'US',
    state: rate?.state ?? '',
    zipcode: rate?.zipcode ?? '',
    type: rate?.type ?? 'all',
    starts_on: rate?.starts_on ?? '',
    ends_on: rate?.ends_on ?? '',
    percent: String(rate?.percent ?? ''),
    taxable_percent: String(rate?.taxable_percent ?? 100),
    amount_per_unit: rate?.amount_per_unit ? fromCents(rate.amount_per_unit) : '',
    cap: typeof rate?.cap === 'number' ? fromCents(rate.cap) : '',
    unit: rate?.unit ?? 'lines',
    taxes_fees: rate?.taxes_fees ?? false,
    rounds_down: rate?.rounds_down ?? false,
    kinds: Object.fromEntries(taxCategories.map((kind) => [kind, isTaxed(kind)])),
  };
}

export function bodyOf({ kinds, ...values }: RateValues): InputOf<typeof createTaxRate>['body'] {
  const categories = taxCategories.filter((kind) => kinds[kind]);
  return {
    ...values,
    state: values.state.trim().toUpperCase() || null,
    type: values.type === 'all' ? null : values.type,
    starts_on: values.starts_on || null,
    ends_on: values.ends_on || null,
    // The API takes no kinds to mean all of them, so a percentage of none is sent as zero.
    percent: categories.length > 0 ? Number(values.percent) : 0,
    categories: categories.length === taxCategories.length ? [] : categories,
    taxable_percent: Number(values.taxable_percent),
    amount_per_unit: toCents(values.amount_per_unit),
    cap: values.cap.trim() ? toCents(values.cap) : null,
  };
}
