import { countryCodes, countryName, limits, statesOf, unitTypes } from '@patchbay/shared-api/rules';
import { viewerLocale, type Option } from '@patchbay/shared-ui/core';
import { FieldRow, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import type { AddressValues } from './addressValues';
import { useTexts } from './texts';

function byLabel(names: [value: string, label: string][]): Option[] {
  return names.map(([value, label]) => ({ value, label })).sort((a, b) => a.label.localeCompare(b.label));
}

/** For a form whose values include `AddressValues`. */
export function AddressFields(): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<AddressValues>();
  const states = statesOf(values.country);
  return (
    <>
      <FieldRow widths={[1, 2]}>
        <TextField name="street_num" label={t('address.streetNumber')} maxLength={limits.streetNumber} />
        <TextField name="street_name" label={t('address.streetName')} maxLength={limits.streetName} />
      </FieldRow>
      <FieldRow>
        <SelectField
          optional
          name="address_type"
          label={t('address.unitType')}
          placeholder={t('address.noUnit')}
          options={byLabel(Object.entries(unitTypes))}
        />
        <TextField
          optional
          name="address_type_num"
          label={t('address.unitNumber')}
          maxLength={limits.unitNumber}
        />
      </FieldRow>
      <FieldRow>
        <TextField name="city" label={t('address.city')} maxLength={limits.name} />
        {states ? (
          <SelectField name="state" label={t('address.state')} options={byLabel(Object.entries(states))} />
        ) : (
          <TextField optional name="state" label={t('address.state')} maxLength={limits.name} />
        )}
      </FieldRow>
      <FieldRow>
        <TextField name="postal_code" label={t('address.postalCode')} maxLength={limits.postalCode} />
        <SelectField
          name="country"
          label={t('address.country')}
          options={byLabel(countryCodes.map((code) => [code, countryName(code, viewerLocale())]))}
          onChange={(country) => void setValues({ ...values, country, state: '' })}
        />
      </FieldRow>
    </>
  );
}
