import { isEmail } from '@patchbay/shared-api/rules';
import { string, type StringSchema } from 'yup';

export function emailRule(
  t: (key: 'auth.emailRequired' | 'auth.emailInvalid') => string,
): StringSchema<string> {
  return string()
    .trim()
    .required(t('auth.emailRequired'))
    .test('email', t('auth.emailInvalid'), (email) => !email || isEmail(email));
}
