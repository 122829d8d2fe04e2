import { isEmail } from '@patchbay/shared-api/rules';
import { string, type StringSchema } from 'yup';
import { useTexts } from './texts';

export function useEmailRule(): StringSchema<string> {
  const t = useTexts();
  return string()
    .trim()
    .required(t('auth.emailRequired'))
    .test('email', t('auth.emailInvalid'), (email) => !email || isEmail(email));
}
