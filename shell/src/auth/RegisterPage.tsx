import { register } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { NewPasswordFields, useCredentialRules } from '@patchbay/shared-platform/forms';
import { Notice, QueryView, TextLink } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { boolean, object, string } from 'yup';
import { signedIn } from '../session/sessionSlice';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';
import { AuthFrame, type AuthFrameProps } from './AuthFrame';
import { AuthLink } from './AuthLink';
import { useBranding } from './useBranding';

export function RegisterPage({ variant }: Pick<AuthFrameProps, 'variant'>): ReactElement {
  const t = useTexts();
  return (
    <AuthFrame
      title={t('register.title')}
      intro={t('register.intro')}
      variant={variant}
      footer={<AuthLink to={variant ? 'login-v2' : 'login'}>{t('auth.backToLogin')}</AuthLink>}
    >
      <QueryView query={useBranding()}>
        {({ registration, terms_url }) =>
          registration ? <RegisterForm termsUrl={terms_url} /> : <Notice>{t('register.closed')}</Notice>
        }
      </QueryView>
    </AuthFrame>
  );
}

const initialValues = { name: '', email: '', password: '', confirmation: '', terms: false };

function RegisterForm({ termsUrl }: { termsUrl: string | null }): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const dispatch = useAppDispatch();
  const schema = object({
    name: string().trim().required(t('register.nameRequired')),
    email: rules.email,
    ...rules.newPassword({ required: true }),
    terms: boolean().isTrue(t('register.termsRequired')),
  });

  const submit = async ({ name, email, password }: typeof initialValues): Promise<void> => {
    const { access_token } = await register.mutationFn({ body: { name, email, password, terms: true } });
    dispatch(signedIn(access_token));
  };

  const terms = termsUrl && (
    <TextLink to={termsUrl} target="_blank" textDecoration="underline">
      {t('register.readTerms')}
    </TextLink>
  );
  return (
    <Form initialValues={initialValues} schema={schema} onSubmit={submit}>
      <TextField
        name="name"
        label={t('register.name')}
        maxLength={limits.name}
        autoComplete="name"
        autoFocus
      />
      <TextField name="email" type="email" label={t('auth.email')} autoComplete="username" />
      <NewPasswordFields label={t('auth.password')} />
      <CheckboxField name="terms" label={t('register.terms')} hint={terms} />
      <SubmitButton size="lg" enabledWhen="changed">
        {t('register.submit')}
      </SubmitButton>
    </Form>
  );
}
