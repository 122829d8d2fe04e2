// Forms hold numbers as the text that was typed.
import { catalogueLimits, maxPrice } from '@patchbay/shared-api/rules';
import { formatNumber } from '@patchbay/shared-ui/core';
import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

export const toCents = (text: string): number => Math.round(Number(text) * 100);
export const fromCents = (cents: number): string => (cents / 100).toFixed(2);
export const numberOrNull = (text: string): number | null => (text.trim() === '' ? null : Number(text));

export function wholeNumber(t: Texts, min: number, max: number = catalogueLimits.count): StringSchema {
  return string()
    .trim()
    .test(
      'whole',
      t('invalid.whole', { min, max: formatNumber(max) }),
      (text) => !text || (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max),
    );
}

export function decimal(t: Texts, decimals: number, max: number): StringSchema {
  const shape = new RegExp(`^\\d*(\\.\\d{0,${decimals}})?$`);
  return string()
    .trim()
    .test(
      'decimal',
      t('invalid.decimal', { decimals, max: formatNumber(max) }),
      (text) => !text || (shape.test(text) && Number(text) <= max),
    );
}

export const money = (t: Texts): StringSchema => decimal(t, 2, maxPrice / 100);

/** For a field that is shown, and then required, only when another has a certain value. */
export function requiredWhen(t: Texts, other: string, is: string, schema: StringSchema): StringSchema {
  return string().when(other, { is, then: () => schema.required(t('invalid.required')) });
}
