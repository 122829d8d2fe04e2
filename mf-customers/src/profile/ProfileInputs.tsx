import type { Customer } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { FieldRow, RadioField, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { ProfileValues } from './profileSchema';

const types: Customer['type'][] = ['personal', 'business'];
const languages: Customer['language'][] = ['en', 'es'];
const currencies: Customer['currency'][] = ['USD', 'CAD'];

// Browsers accept the familiar US names, but leave them out of their own list.
const usZones = ['Eastern', 'Central', 'Mountain', 'Arizona', 'Pacific', 'Alaska', 'Hawaii'];
const timeZones = [...usZones.map((zone) => `US/${zone}`), ...Intl.supportedValuesOf('timeZone')];

/** The fields of a form whose values are `ProfileValues`. */
export function ProfileInputs(): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<ProfileValues>();
  return (
    <>
      <RadioField
        name="type"
        label={t('field.type')}
        options={types.map((type) => ({ value: type, label: t(`type.${type}`) }))}
        onChange={(type) => type === 'personal' && void setValues({ ...values, type, business_name: '' })}
      />
      <FieldRow>
        <TextField name="first_name" label={t('field.firstName')} maxLength={limits.name} />
        <TextField name="last_name" label={t('field.lastName')} maxLength={limits.name} />
      </FieldRow>
      <TextField
        name="business_name"
        label={t('field.businessName')}
        optional
        maxLength={limits.name}
        disabled={values.type !== 'business'}
      />
      <FieldRow>
        <TextField name="email" type="email" label={t('field.email')} maxLength={limits.email} />
        <TextField
          name="phone"
          type="tel"
          label={t('field.phone')}
          optional
          digitsOnly
          maxLength={limits.phone}
        />
      </FieldRow>
      <FieldRow widths={[2, 1, 1]}>
        <SelectField
          name="timezone"
          label={t('field.timezone')}
          options={timeZones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
        />
        <SelectField
          name="language"
          label={t('field.language')}
          options={languages.map((language) => ({ value: language, label: t(`language.${language}`) }))}
        />
        <SelectField
          name="currency"
          label={t('field.currency')}
          options={currencies.map((currency) => ({ value: currency, label: currency }))}
        />
      </FieldRow>
    </>
  );
}
