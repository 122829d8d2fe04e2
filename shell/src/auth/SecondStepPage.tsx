import { finishTwoStepSignIn } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { Button } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { AuthFrame, type AuthFrameProps } from './AuthFrame';
import type { SecondStep } from './useSignIn';

export function SecondStepPage(props: SecondStep & Pick<AuthFrameProps, 'variant'>): ReactElement {
  const { challenge, onToken, onCancel, variant } = props;
  const t = useTexts();

  const submit = async ({ code }: { code: string }): Promise<void> => {
    const answer = await finishTwoStepSignIn
      .mutationFn({ body: { challenge, code } })
      .catch((error: unknown) => {
        throw error instanceof ApiError && error.fields.challenge ? new Error(error.fields.challenge) : error;
      });
    onToken(answer.access_token);
  };

  return (
    <AuthFrame
      title={t('twoStep.title')}
      intro={t('twoStep.signInIntro')}
      variant={variant}
      footer={
        <Button variant="ghost" onClick={onCancel}>
          {t('auth.backToLogin')}
        </Button>
      }
    >
      <Form
        initialValues={{ code: '' }}
        schema={object({ code: string().trim().required(t('twoStep.codeRequired')) })}
        onSubmit={submit}
      >
        <TextField
          name="code"
          label={t('twoStep.code')}
          hint={t('twoStep.lostPhone')}
          maxLength={40}
          autoComplete="one-time-code"
          autoFocus
        />
        <SubmitButton size="lg">{t('twoStep.verify')}</SubmitButton>
      </Form>
    </AuthFrame>
  );
}
