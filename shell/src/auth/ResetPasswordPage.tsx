import { resetPassword, signOut } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { NewPasswordFields, useCredentialRules } from '@patchbay/shared-platform/forms';
import { Notice } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useEffect, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { object } from 'yup';
import { choices, preferred } from '../preferences/preferencesSlice';
import { signedOut } from '../session/sessionSlice';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useTexts } from '../texts';
import { AuthFrame } from './AuthFrame';
import { AuthLink } from './AuthLink';
import { authPath, type AuthState } from './authPaths';

/** Where both the welcome mail and the reset mail lead. */
export function ResetPasswordPage(): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(({ session }) => session.token !== undefined);
  const navigate = useNavigate();
  const [link] = useSearchParams();
  const token = link.get('token') ?? '';
  const initialValues = { email: link.get('email') ?? '', password: '', confirmation: '' };
  // The page goes on in the language of the mail that led here.
  const language = choices.language.find((choice) => choice === link.get('language'));
  useEffect(() => {
    if (language) dispatch(preferred({ language }));
  }, [language, dispatch]);

  const submit = async ({ email, password }: typeof initialValues): Promise<void> => {
    await resetPassword.mutationFn({ body: { token, email, password } }).catch((error: unknown) => {
      throw error instanceof ApiError && error.fields.token ? new Error(error.fields.token) : error;
    });
    // Whoever was signed in here makes way for the link's owner. If that is the owner, the token is already revoked.
    if (isSignedIn) await signOut.mutationFn({}).catch(() => undefined);
    dispatch(signedOut());
    await navigate(authPath('login'), {
      replace: true,
      state: { passwordSetFor: email } satisfies AuthState,
    });
  };

  return (
    <AuthFrame
      title={t('reset.title')}
      intro={t('reset.intro')}
      footer={
        <>
          <AuthLink to="forgot-password">{t('reset.newLink')}</AuthLink>
          <AuthLink to="login">{t('auth.backToLogin')}</AuthLink>
        </>
      }
    >
      {token ? (
        <Form
          initialValues={initialValues}
          schema={object({ email: rules.email, ...rules.newPassword({ required: true }) })}
          onSubmit={submit}
        >
          <TextField name="email" type="email" label={t('auth.email')} autoComplete="username" />
          <NewPasswordFields label={t('auth.password')} />
          <SubmitButton size="lg" enabledWhen="changed">
            {t('reset.submit')}
          </SubmitButton>
        </Form>
      ) : (
        <Notice tone="warning">{t('reset.noToken')}</Notice>
      )}
    </AuthFrame>
  );
}
