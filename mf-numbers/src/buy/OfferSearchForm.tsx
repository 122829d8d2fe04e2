import { countryCodes, countryName, limits, statesOf } from '@patchbay/shared-api/rules';
import { Flex, Grid, Labelled, Select, viewerLocale, type Option } from '@patchbay/shared-ui/core';
import { Form, SelectField, SubmitButton, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { codeLength, criteriaOf, type Criteria } from './offerSearch';
import { RateCenterField } from './RateCenterField';
import type { Offers } from './useOffers';

const countriesIn = (locale: string): Option[] =>
  countryCodes
    .map((code) => ({ value: code, label: countryName(code, locale) }))
    .sort((a, b) => a.label.localeCompare(b.label));

export function OfferSearchForm({ offers }: { offers: Offers }): ReactElement {
  const { criteria } = offers.search;
  return (
    <Form allowReadOnly initialValues={criteria} onSubmit={async (values) => offers.find(criteriaOf(values))}>
      <CriteriaFields searched={criteria} lacksLata={offers.lacksLata} />
    </Form>
  );
}

function CriteriaFields({ searched, lacksLata }: { searched: Criteria; lacksLata: boolean }): ReactElement {
  const t = useTexts();
  const { values, setValues, setFieldValue } = useFormikContext<Criteria>();

  // The browser's Back changes the search from outside the form.
  const showSearched = useEffectEvent(() => void setValues(searched));
  const searchedKey = JSON.stringify(searched);
  useEffect(() => showSearched(), [searchedKey]);

  const states = statesOf(values.country);
  const isTollFree = values.type === 'tollfree';
  const code = { digitsOnly: true, maxLength: codeLength, autoComplete: 'off' };
  return (
    <Grid templateColumns={{ base: 'repeat(2, 1fr)', md: 'repeat(5, 1fr)' }} gap="3">
      <SelectField
        name="country"
        label={t('field.country')}
        options={countriesIn(viewerLocale())}
        onChange={() => void setFieldValue('state', '')}
      />
      <SelectField
        name="type"
        label={t('field.type')}
        options={[
          { value: 'local', label: t('type.local') },
          { value: 'tollfree', label: t('type.tollfree') },
        ]}
      />
      <StateField states={states} disabled={isTollFree} />
      <TextField name="area_code" label={t('field.areaCode')} {...code} />
      <TextField name="exchange" label={t('field.exchange')} {...code} disabled={!values.area_code} />
      <TextField
        name="lata"
        label={t('field.lata')}
        {...code}
        disabled={isTollFree || (lacksLata && !values.lata)}
      />
      <TextField
        name="city"
        label={t('field.city')}
        maxLength={limits.name}
        disabled={isTollFree}
        autoComplete="off"
      />
      <RateCenterField disabled={isTollFree} />
      <Flex gridColumn="span 2" align="flex-end" justify="flex-end" pb="1px">
        <SubmitButton icon={Search} variant="secondary">
          {t('buy.search')}
        </SubmitButton>
      </Flex>
    </Grid>
  );
}

function StateField({
  states,
  disabled,
}: {
  states?: Record<string, string>;
  disabled: boolean;
}): ReactElement {
  const t = useTexts();
  const { value, setValue } = useFormField<string>('state');
  return (
    <Labelled label={t('field.state')}>
      {(control) => (
        <Select
          {...control}
          options={Object.entries(states ?? {}).map(([code, name]) => ({ value: code, label: name }))}
          placeholder={t('buy.any')}
          disabled={disabled || !states}
          value={value}
          onChange={({ target }) => setValue(target.value)}
        />
      )}
    </Labelled>
  );
}
