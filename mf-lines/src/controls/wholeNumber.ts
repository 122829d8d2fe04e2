import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

/** For a field of digits, which a form holds as text. */
export function wholeNumber(t: Texts, min: number, max: number): StringSchema {
  return string().test(
    'range',
    t('secondsRange', { min, max }),
    (text) => Number(text) >= min && Number(text) <= max,
  );
}
