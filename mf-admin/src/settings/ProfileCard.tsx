import { updateOwnSettings } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import { NewPasswordFields, useCredentialRules } from '@patchbay/shared-platform/forms';
import { Card, Flex, languageOptions, Text, toast, useLanguage, zoneOptions } from '@patchbay/shared-ui/core';
import { FieldRow, Form, SelectField, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from './texts';

const noPassword = { password: '', confirmation: '', current_password: '' };

/** The signed-in user's own name, language, time zone and password. */
export function ProfileCard(): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const { user } = useSession();
  const shown = useLanguage();
  // With no cache time, the passwords are not kept after the page is left.
  const update = useMutation({ ...updateOwnSettings, gcTime: 0 });
  const [saved, setSaved] = useState({
    first_name: user.first_name,
    last_name: user.last_name,
    timezone: user.timezone,
    updated_at: '',
  });
  const { first_name, last_name } = saved;
  const initialValues = {
    first_name,
    last_name,
    language: shown,
    timezone: saved.timezone ?? '',
    ...noPassword,
  };

  const schema = object({
    first_name: string().trim().required(t('settings.firstNameRequired')),
    last_name: string().trim().required(t('settings.lastNameRequired')),
    ...rules.newPassword({ required: false }),
    current_password: string().when('password', ([password], rule) =>
      password ? rule.required(t('settings.currentRequired')) : rule,
    ),
  });

  const save = async ({
    first_name,
    last_name,
    language,
    timezone,
    password,
    current_password,
  }: typeof initialValues): Promise<void> => {
    const body = {
      ...(first_name !== saved.first_name && { first_name: first_name.trim() }),
      ...(last_name !== saved.last_name && { last_name: last_name.trim() }),
      ...(timezone !== initialValues.timezone && { timezone: timezone || null }),
      ...(language !== shown && { language }),
      ...(password && { password, current_password }),
    };
    setSaved(await update.mutateAsync({ user_id: user.identity, body }));
    toast.success(t('settings.saved'));
  };

  return (
    <Card title={t('settings.general')}>
      <Form
        key={`${saved.updated_at} ${shown}`}
        initialValues={initialValues}
        schema={schema}
        onSubmit={save}
        allowReadOnly
      >
        <FieldRow>
          <TextField
            name="first_name"
            label={t('settings.firstName')}
            maxLength={limits.name}
            autoComplete="given-name"
          />
          <TextField
            name="last_name"
            label={t('settings.lastName')}
            maxLength={limits.name}
            autoComplete="family-name"
          />
        </FieldRow>
        <FieldRow>
          <SelectField name="language" label={t('preference.language')} options={languageOptions} />
          <SelectField
            name="timezone"
            optional
            label={t('settings.timeZone')}
            placeholder={t('settings.deviceTimeZone')}
            options={zoneOptions(initialValues.timezone)}
          />
        </FieldRow>
        <Text pt="4" borderTopWidth="1px" color="fg.muted">
          {t('settings.passwordIntro')}
        </Text>
        <FieldRow>
          <NewPasswordFields label={t('settings.newPassword')} />
          <TextField
            name="current_password"
            type="password"
            label={t('settings.currentPassword')}
            autoComplete="off"
          />
        </FieldRow>
        <Flex justify="flex-end">
          <SubmitButton enabledWhen="changed">{t('settings.save')}</SubmitButton>
        </Flex>
      </Form>
    </Card>
  );
}
