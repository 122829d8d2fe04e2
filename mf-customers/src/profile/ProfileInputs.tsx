import type { Customer } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { useMay } from '@patchbay/shared-platform';
import { CheckboxField, FieldRow, RadioField, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { ProfileValues } from './profileSchema';
import { SameEmailNotice } from './SameEmailNotice';

const types: Customer['type'][] = ['personal', 'business'];
const languages: Customer['language'][] = ['en', 'es'];
const currencies: Customer['currency'][] = ['USD', 'CAD'];

// Browsers accept the familiar US names, but leave them out of their own list.
const usZones = ['Eastern', 'Central', 'Mountain', 'Arizona', 'Pacific', 'Alaska', 'Hawaii'];
const timeZones = [...usZones.map((zone) => `US/${zone}`), ...Intl.supportedValuesOf('timeZone')];

/** The fields of a form whose values are `ProfileValues`. `saved` is the profile that is being edited. */
export function ProfileInputs({ saved }: { saved?: Customer }): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<ProfileValues>();
  const isEmailLocked = !useMay('billing.edit') && saved !== undefined;
  const zones = timeZones.includes(values.timezone) ? timeZones : [values.timezone, ...timeZones];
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
        <TextField
          name="email"
          type="email"
          label={t('field.email')}
          maxLength={limits.email}
          disabled={isEmailLocked}
          hint={isEmailLocked ? t('profile.emailLocked') : undefined}
        />
        <TextField name="phone" type="tel" label={t('field.phone')} optional />
      </FieldRow>
      <SameEmailNotice email={values.email} exceptId={saved?.id} />
      <FieldRow widths={[2, 1, 1]}>
        <SelectField
          name="timezone"
          label={t('field.timezone')}
          options={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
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
      <CheckboxField
        name="portal_access"
        label={t('field.portalAccess')}
        hint={t(`portal.${portalEffect(saved, values)}`)}
      />
    </>
  );
}

/** What saving will do to the customer's sign-in. */
function portalEffect(
  saved: Customer | undefined,
  { portal_access, email }: ProfileValues,
): 'invites' | 'none' | 'ends' | 'stays' | 'moves' {
  if (!saved?.portal_access) return portal_access ? 'invites' : 'none';
  if (!portal_access) return 'ends';
  return saved.email.toLowerCase() === email.trim().toLowerCase() ? 'stays' : 'moves';
}
