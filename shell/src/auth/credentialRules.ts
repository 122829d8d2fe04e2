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

/** For `password` and `confirmation`. Unless `required`, both may stay blank. */
export function newPasswordRules(
  t: Texts,
  { required }: { required: boolean },
): { password: Rule; confirmation: Rule } {
  const password = (required ? passwordRule(t) : string()).test(
    'strong',
    t('auth.passwordWeak'),
    (text) => !text || isStrongPassword(text),
  );
  const confirmation = string()
    .oneOf([ref('password')], t('auth.confirmationDiffers'))
    .when('password', ([given], rule) =>
      required || given ? rule.required(t('auth.confirmationRequired')) : rule,
    );
  return { password, confirmation };
}
