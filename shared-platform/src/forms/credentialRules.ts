import { isEmail, isStrongPassword } from '@patchbay/shared-api/rules';
import { ref, string, type StringSchema } from 'yup';
import { useTexts, type Texts } from '../texts';

type Rule = StringSchema<string | undefined>;

export interface CredentialRules {
  email: Rule;
  password: Rule;
  /** For `NewPasswordFields`. Unless `required`, both may stay blank. */
  newPassword(options: { required: boolean }): { password: Rule; confirmation: Rule };
}

/** What a form asks of the address and the password with which someone signs in. */
export function useCredentialRules(): CredentialRules {
  return credentialRules(useTexts());
}

export function credentialRules(t: Texts): CredentialRules {
  const email = string()
    .trim()
    .required(t('auth.emailRequired'))
    .test('email', t('auth.emailInvalid'), (text) => !text || isEmail(text));
  const password = string().required(t('auth.passwordRequired'));
  return {
    email,
    password,
    newPassword: ({ required }) => ({
      password: (required ? password : string()).test(
        'strong',
        t('auth.passwordWeak'),
        (text) => !text || isStrongPassword(text),
      ),
      confirmation: string()
        .oneOf([ref('password')], t('auth.confirmationDiffers'))
        .when('password', ([given], rule) =>
          required || given ? rule.required(t('auth.confirmationRequired')) : rule,
        ),
    }),
  };
}
