import { isEmail, isStrongPassword } from '@patchbay/shared-api/rules';
import { ref, string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

type Rule = StringSchema<string | undefined>;

export function emailRule(t: Texts): Rule {
  return string()
    .trim()
    .required(t('auth.emailRequired'))
    .test('email', t('auth.emailInvalid'), (email) => !email || isEmail(email));
}

export function passwordRule(t: Texts): Rule {
  return string().required(t('auth.passwordRequired'));
}

export function newPasswordRules(t: Texts): { password: Rule; confirmation: Rule } {
  return {
    password: passwordRule(t).test(
      'strong',
      t('auth.passwordWeak'),
      (text) => !text || isStrongPassword(text),
    ),
    confirmation: string()
      .oneOf([ref('password')], t('auth.confirmationDiffers'))
      .required(t('auth.confirmationRequired')),
  };
}
