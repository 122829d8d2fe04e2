import { isEmail } from '@patchbay/shared-api/rules';
import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

export function emailsIn(typed: string): string[] {
  return [...new Set(typed.split(/[\s,;]+/).filter(Boolean))];
}

export function emailsSchema(t: Texts): StringSchema {
  return string().test((typed = '', { createError }) => {
    const wrong = emailsIn(typed).find((address) => !isEmail(address));
    return !wrong || createError({ message: () => t('mailboxes.notAnAddress', { address: wrong }) });
  });
}
