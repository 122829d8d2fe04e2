import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { Button } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { object } from 'yup';
import { signedOut, unlocked } from '../session/sessionSlice';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useTexts } from '../texts';
import { AuthFrame } from './AuthFrame';
import { authPath } from './authPaths';
import { SecondStepPage } from './SecondStepPage';
import { useSignIn } from './useSignIn';

export function LockPage(): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const dispatch = useAppDispatch();
  const signIn = useSignIn(unlocked);
  const email = useAppSelector(({ session }) => session.lockedFor);
  if (!email) return <Navigate to={authPath('login')} replace />;
  if (signIn.secondStep) return <SecondStepPage {...signIn.secondStep} />;

  return (
    <AuthFrame
      title={t('lock.title')}
      intro={t('lock.intro', { email })}
      footer={
        <Button variant="ghost" onClick={() => dispatch(signedOut())}>
          {t('lock.someoneElse')}
        </Button>
      }
    >
      <Form
        initialValues={{ password: '' }}
        schema={object({ password: rules.password })}
        onSubmit={({ password }) => signIn.withPassword({ email, password })}
      >
        {/* Tells a password manager whose password is wanted. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <TextField
          name="password"
          type="password"
          label={t('auth.password')}
          autoComplete="current-password"
          autoFocus
        />
        <SubmitButton size="lg" enabledWhen="changed">
          {t('lock.submit')}
        </SubmitButton>
      </Form>
    </AuthFrame>
  );
}
