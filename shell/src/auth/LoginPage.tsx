import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { Flex, Notice } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useTexts } from '../texts';
import { AuthFrame, type AuthFrameProps } from './AuthFrame';
import { AuthLink } from './AuthLink';
import { ProviderButtons } from './ProviderButtons';
import { SecondStepPage } from './SecondStepPage';
import { useAuthState } from './useAuthState';
import { useBranding } from './useBranding';
import { useSignIn } from './useSignIn';

export function LoginPage({ variant }: Pick<AuthFrameProps, 'variant'>): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const signIn = useSignIn();
  const { passwordSetFor } = useAuthState();
  // A password signs in without this, so the page neither waits for it nor reports its failure.
  const { registration, providers = [] } = useBranding().data ?? {};
  if (signIn.secondStep) return <SecondStepPage {...signIn.secondStep} variant={variant} />;

  return (
    <AuthFrame
      title={t('login.title')}
      intro={t('login.intro')}
      variant={variant}
      footer={
        <>
          {!variant && providers.length > 0 && <AuthLink to="login-v2">{t('login.otherWays')}</AuthLink>}
          {registration && (
            <AuthLink to={variant ? 'register-v2' : 'register'}>{t('register.title')}</AuthLink>
          )}
        </>
      }
    >
      {passwordSetFor && <Notice tone="success">{t('login.passwordSet')}</Notice>}
      <Form
        initialValues={{ email: passwordSetFor ?? '', password: '', remember: false }}
        schema={object({ email: rules.email, password: rules.password })}
        onSubmit={signIn.withPassword}
      >
        <TextField
          name="email"
          type="email"
          label={t('auth.email')}
          autoComplete="username"
          autoFocus={!passwordSetFor}
        />
        <TextField
          name="password"
          type="password"
          label={t('auth.password')}
          autoComplete="current-password"
          autoFocus={Boolean(passwordSetFor)}
        />
        <Flex justify="space-between" wrap="wrap" columnGap="4">
          <CheckboxField name="remember" label={t('login.remember')} />
          <AuthLink to="forgot-password">{t('forgot.link')}</AuthLink>
        </Flex>
        <SubmitButton size="lg" enabledWhen="changed">
          {t('login.submit')}
        </SubmitButton>
        {variant && <ProviderButtons providers={providers} onReturn={signIn.proceed} />}
      </Form>
    </AuthFrame>
  );
}
