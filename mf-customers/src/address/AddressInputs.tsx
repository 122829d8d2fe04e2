import { countryCodes, countryName, limits, statesOf, unitTypes } from '@patchbay/shared-api/rules';
import { viewerLocale, type Option } from '@patchbay/shared-ui/core';
import { FieldRow, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { AddressValues } from './addressSchema';

const countriesIn = (locale: string): Option[] =>
  optionsOf(Object.fromEntries(countryCodes.map((code) => [code, countryName(code, locale)])));

/** The fields of a form whose values are `AddressValues`. */
export function AddressInputs(): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<AddressValues>();
  const states = statesOf(values.country);
  return (
    <>
      <FieldRow widths={[1, 2]}>
        <TextField name="street_num" label={t('address.streetNumber')} maxLength={limits.streetNumber} />
        <TextField name="street_name" label={t('address.streetName')} maxLength={limits.streetName} />
      </FieldRow>
      <FieldRow widths={[1, 1, 1]}>
        <SelectField
          name="address_type"
          label={t('address.unitType')}
          optional
          placeholder={t('address.noUnit')}
          options={optionsOf(unitTypes)}
        />
        <TextField
          name="address_type_num"
          label={t('address.unitNumber')}
          optional
          maxLength={limits.unitNumber}
        />
        <TextField name="city" label={t('address.city')} maxLength={limits.name} />
      </FieldRow>
      <FieldRow widths={[1, 1, 1]}>
        <SelectField
          name="country"
          label={t('address.country')}
          options={countriesIn(viewerLocale())}
          onChange={(country) => void setValues({ ...values, country, state: '' })}
        />
        {states ? (
          <SelectField name="state" label={t('address.state')} options={optionsOf(states)} />
        ) : (
          <TextField name="state" label={t('address.state')} optional maxLength={limits.name} />
        )}
        <TextField name="postal_code" label={t('address.postalCode')} maxLength={limits.postalCode} />
      </FieldRow>
    </>
  );
}

function optionsOf(namesByCode: Record<string, string>): Option[] {
  return Object.entries(namesByCode)
    .map(([value, label]) => ({ value, label }))
    .sort((one, other) => one.label.localeCompare(other.label));
}
