import { signIn } from '@patchbay/shared-api';
import { isEmail } from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { CheckboxField, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { signedIn } from '../session/sessionSlice';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';
import { AuthFrame } from './AuthFrame';

const initialValues = { email: '', password: '', remember: false };

export function LoginPage(): ReactElement {
  const t = useTexts();
  const dispatch = useAppDispatch();

  const schema = object({
    email: string()
      .trim()
      .required(t('auth.emailRequired'))
      .test('email', t('auth.emailInvalid'), (email) => !email || isEmail(email)),
    password: string().required(t('auth.passwordRequired')),
  });

  const submit = async (body: typeof initialValues): Promise<void> => {
    // Not through useMutation, whose cache would keep the password.
    const { access_token } = await signIn.mutationFn({ body }).catch((error: unknown) => {
      const isWrong = error instanceof ApiError && error.status === 401;
      throw isWrong ? new ApiError(401, error.message, { password: t('auth.wrongCredentials') }) : error;
    });
    dispatch(signedIn(access_token));
  };

  return (
    <AuthFrame title={t('login.title')} intro={t('login.intro')}>
      <Form initialValues={initialValues} schema={schema} onSubmit={submit}>
        <TextField name="email" type="email" label={t('auth.email')} autoComplete="username" autoFocus />
        <TextField
          name="password"
          type="password"
          label={t('auth.password')}
          autoComplete="current-password"
        />
        <CheckboxField name="remember" label={t('login.remember')} />
        <SubmitButton size="lg" enabledWhen="changed">
          {t('login.submit')}
        </SubmitButton>
      </Form>
    </AuthFrame>
  );
}
