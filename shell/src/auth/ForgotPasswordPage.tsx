import { requestPasswordReset } from '@patchbay/shared-api';
import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { Notice } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { useTexts } from '../texts';
import { AuthFrame } from './AuthFrame';
import { AuthLink } from './AuthLink';

export function ForgotPasswordPage(): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const request = useMutation(requestPasswordReset);
  return (
    <AuthFrame
      title={t('forgot.title')}
      intro={t('forgot.intro')}
      footer={<AuthLink to="login">{t('auth.backToLogin')}</AuthLink>}
    >
      <Form
        initialValues={{ email: '' }}
        schema={object({ email: rules.email })}
        onSubmit={(body) => request.mutateAsync({ body })}
      >
        <TextField name="email" type="email" label={t('auth.email')} autoComplete="username" autoFocus />
        <SubmitButton size="lg" enabledWhen="changed">
          {t('forgot.submit')}
        </SubmitButton>
      </Form>
      {request.isSuccess && (
        <div role="status">
          <Notice tone="success">{t('forgot.sent', { email: request.variables.body.email })}</Notice>
        </div>
      )}
    </AuthFrame>
  );
}
