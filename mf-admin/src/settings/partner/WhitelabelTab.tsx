import { colorPattern, isEmail, isHostName, limits, partnerLimits } from '@patchbay/shared-api/rules';
import { defaultAccent, Flex, Input, Labelled, Stack } from '@patchbay/shared-ui/core';
import { FieldRow, TextField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { HostProofCard } from './HostProofCard';
import { LogoCard } from './LogoCard';
import { SettingsCard } from './SettingsCard';

export function WhitelabelTab(): ReactElement {
  const t = useTexts();
  const trimmed = string().trim();
  const schema = object({
    name: trimmed.required(t('settings.nameRequired')),
    initials: trimmed.required(t('brand.initialsRequired')),
    color: trimmed.matches(colorPattern, { message: t('brand.colorInvalid'), excludeEmptyString: true }),
    login_host: trimmed.test('host', t('brand.hostInvalid'), (host) => !host || isHostName(host)),
    support_email: trimmed.test('email', t('auth.emailInvalid'), (email) => !email || isEmail(email)),
  });

  return (
    <Stack gap="4">
      <SettingsCard
        title={t('brand.title')}
        intro={t('brand.intro')}
        schema={schema}
        valuesOf={({ name, initials, color, login_host, support_email }) => ({
          name,
          initials,
          color: color ?? '',
          login_host: login_host ?? '',
          support_email: support_email ?? '',
        })}
        changesOf={({ color, login_host, support_email, ...names }) => ({
          ...names,
          color: color.trim() || null,
          login_host: login_host.trim() || null,
          support_email: support_email.trim() || null,
        })}
      >
        <FieldRow widths={[3, 1]}>
          <TextField name="name" label={t('brand.name')} maxLength={limits.name} />
          <TextField name="initials" label={t('brand.initials')} maxLength={partnerLimits.initials} />
        </FieldRow>
        <ColorField />
        <TextField
          name="login_host"
          optional
          label={t('brand.host')}
          hint={t('brand.hostHint')}
          placeholder="portal.example.com"
          maxLength={partnerLimits.host}
        />
        <TextField
          name="support_email"
          type="email"
          optional
          label={t('brand.support')}
          hint={t('brand.supportHint')}
          maxLength={limits.email}
        />
      </SettingsCard>
      <HostProofCard />
      <LogoCard />
    </Stack>
  );
}

function ColorField(): ReactElement {
  const t = useTexts();
  const { value, error, setValue, onBlur } = useFormField<string>('color');
  const onChange = ({ target }: { target: { value: string } }): void => setValue(target.value);
  return (
    <Labelled label={t('brand.color')} hint={t('brand.colorHint')} error={error}>
      {(control) => (
        <Flex gap="2">
          <Input
            type="color"
            aria-label={t('brand.pickColor')}
            w="10"
            p="1"
            value={colorPattern.test(value) ? value : defaultAccent}
            onChange={onChange}
          />
          <Input
            {...control}
            w="32"
            placeholder={defaultAccent}
            value={value}
            onChange={onChange}
            onBlur={onBlur}
          />
        </Flex>
      )}
    </Labelled>
  );
}
