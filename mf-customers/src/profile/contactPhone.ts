import { parseContactPhone, type ContactPhone } from '@patchbay/shared-api/rules';
import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

export function phoneSchema(t: Texts): StringSchema {
  return string().test(
    'phone',
    t('profile.phoneInvalid'),
    (text = '') => parseContactPhone(text) !== undefined,
  );
}

/** Takes a text that has passed `phoneSchema`. */
export function phoneBody(text: string): Partial<ContactPhone> {
  return parseContactPhone(text) ?? {};
}
