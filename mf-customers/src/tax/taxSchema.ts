import type { Customer } from '@patchbay/shared-api';
import { isPostalCode, maxPrice, maxTaxUnits } from '@patchbay/shared-api/rules';
import { formatMoney, formatNumber } from '@patchbay/shared-ui/core';
import { object, string, type AnyObjectSchema } from 'yup';
import type { Texts } from '../texts';

export interface TaxValues {
  type: Customer['type'];
  zipcode: string;
  state: string;
  /** In dollars, as typed. */
  amount: string;
  units: string;
}

export interface TaxQuestion extends Pick<TaxValues, 'type' | 'zipcode'> {
  /** In cents. */
  amount: number;
  units: number;
  state?: string;
}

export const newTaxValues: TaxValues = { type: 'personal', zipcode: '', state: '', amount: '', units: '1' };

/** A comma counts only between thousands, so that "29,99" is refused rather than read as 2,999. */
const dollars = /^\$?(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/;

export function taxSchema(t: Texts): AnyObjectSchema {
  return object({
    zipcode: string()
      .trim()
      .required(t('tax.zipcodeRequired'))
      .test('zip', t('tax.zipcodeInvalid'), (code) => !code || isPostalCode(code, 'US')),
    amount: string()
      .trim()
      .required(t('tax.amountRequired'))
      .test(
        'dollars',
        t('tax.amountInvalid', { most: formatMoney(maxPrice, 'USD') }),
        (amount) => !amount || (dollars.test(amount) && centsOf(amount) <= maxPrice),
      ),
    units: string().test(
      'units',
      t('tax.unitsInvalid', { most: formatNumber(maxTaxUnits) }),
      (units) => Number(units) >= 1 && Number(units) <= maxTaxUnits,
    ),
  });
}

export function taxQuestion({ type, zipcode, state, amount, units }: TaxValues): TaxQuestion {
  return {
    type,
    zipcode: zipcode.trim(),
    amount: centsOf(amount),
    units: Number(units),
    ...(state && { state }),
  };
}

function centsOf(amount: string): number {
  return Math.round(Number(amount.replace(/[$,]/g, '')) * 100);
}
