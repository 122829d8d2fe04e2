import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

/** A text field that must hold a whole number in this range. */
export function between(t: Texts, min: number, max: number): StringSchema {
  return string().test(
    'range',
    t('extensions.range', { min, max }),
    (text = '') => /^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max,
  );
}
