import { countryCodes, countryName, limits, statesOf } from '@patchbay/shared-api/rules';
import { zoneOptions, type Option } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldRow,
  RadioField,
  SelectField,
  TextField,
  useFormField,
} from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { SettingsCard } from './SettingsCard';

const byLabel = (one: Option, other: Option): number => one.label.localeCompare(other.label);
const countries = countryCodes.map((code) => ({ value: code, label: countryName(code) })).sort(byLabel);

export function CustomerDefaultsTab(): ReactElement {
  const t = useTexts();
  return (
    <SettingsCard
      title={t('defaults.title')}
      intro={t('defaults.intro')}
      valuesOf={(settings) => ({
        default_type: settings.default_type,
        default_currency: settings.default_currency,
        default_language: settings.default_language,
        default_timezone: settings.default_timezone,
        default_country: settings.default_country,
        default_state: settings.default_state ?? '',
        default_portal_access: settings.default_portal_access,
        random_voicemail_pin: settings.random_voicemail_pin,
      })}
      changesOf={(values) => ({ ...values, default_state: values.default_state.trim() || null })}
    >
      <DefaultInputs />
    </SettingsCard>
  );
}

function DefaultInputs(): ReactElement {
  const t = useTexts();
  const zone = useFormField<string>('default_timezone').value;
  const states = statesOf(useFormField<string>('default_country').value);
  const { setValue: setState } = useFormField<string>('default_state');
  const state = { name: 'default_state', label: t('defaults.state'), optional: true };
  return (
    <>
      <RadioField
        name="default_type"
        label={t('defaults.type')}
        options={[
          { value: 'personal', label: t('defaults.personal') },
          { value: 'business', label: t('defaults.business') },
        ]}
      />
      <FieldRow widths={[2, 1, 1]}>
        <SelectField name="default_timezone" label={t('settings.timeZone')} options={zoneOptions(zone)} />
        <SelectField
          name="default_language"
          label={t('defaults.language')}
          options={[
            { value: 'en', label: t('defaults.english') },
            { value: 'es', label: t('defaults.spanish') },
          ]}
        />
        <SelectField
          name="default_currency"
          label={t('defaults.currency')}
          options={['USD', 'CAD'].map((value) => ({ value, label: value }))}
        />
      </FieldRow>
      <FieldRow>
        <SelectField
          name="default_country"
          label={t('defaults.country')}
          options={countries}
          onChange={() => setState('')}
        />
        {states ? (
          <SelectField
            {...state}
            options={Object.entries(states)
              .map(([value, label]) => ({ value, label }))
              .sort(byLabel)}
          />
        ) : (
          <TextField {...state} maxLength={limits.name} />
        )}
      </FieldRow>
      <CheckboxField
        name="default_portal_access"
        label={t('defaults.portal')}
        hint={t('defaults.portalHint')}
      />
      <CheckboxField name="random_voicemail_pin" label={t('defaults.pin')} hint={t('defaults.pinHint')} />
    </>
  );
}
