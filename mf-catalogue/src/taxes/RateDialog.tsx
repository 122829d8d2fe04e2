import { createTaxRate, updateTaxRate, type TaxRate } from '@patchbay/shared-api';
import { countryCodes, countryName, limits, taxCategories } from '@patchbay/shared-api/rules';
import { Flex, toast, viewerLocale } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldGroup,
  FieldRow,
  FormDialog,
  SelectField,
  TextField,
} from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { decimal, money } from '../fields/numbers';
import { useTexts as useInvoiceTexts } from '../invoices/texts';
import { useTexts as useCatalogueTexts } from '../texts';
import { bodyOf, valuesOf, type RateValues } from './rateValues';
import { useTexts } from './texts';

const types = ['all', 'personal', 'business'] as const;
const units = ['lines', 'call_paths', 'numbers'] as const;

export function RateDialog({ rate, onClose }: { rate?: TaxRate; onClose: () => void }): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const invoices = useInvoiceTexts();
  const required = common('invalid.required');
  const creation = useMutation(createTaxRate);
  const update = useMutation(updateTaxRate);
  const save = async (values: RateValues): Promise<void> => {
    const body = bodyOf(values);
    await (rate ? update.mutateAsync({ tax_rate_id: rate.id, body }) : creation.mutateAsync({ body }));
    toast.success(t('saved'));
  };
  const countries = countryCodes
    .map((value) => ({ value, label: countryName(value, viewerLocale()) }))
    .sort((one, other) => one.label.localeCompare(other.label));
  return (
    <FormDialog
      size="lg"
      title={rate ? t('edit', { name: rate.descript }) : t('add')}
      description={t('formText')}
      initialValues={valuesOf(rate)}
      schema={object({
        descript: string().trim().required(required),
        reportto: string().trim().required(required),
        percent: decimal(common, 4, 100).when('amount_per_unit', ([fee], schema) =>
          fee ? schema : schema.required(required),
        ),
        taxable_percent: decimal(common, 4, 100).required(required),
        amount_per_unit: money(common),
        cap: money(common),
      })}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow>
        <TextField name="descript" label={t('name')} maxLength={limits.name} />
        <TextField name="reportto" label={t('authority')} maxLength={limits.name} />
      </FieldRow>
      <FieldRow widths={[1, 1, 1]}>
        <SelectField name="country" label={t('country')} options={countries} />
        <TextField optional name="state" label={t('state')} hint={t('stateHint')} maxLength={2} />
        <TextField
          optional
          digitsOnly
          name="zipcode"
          label={t('zipcode')}
          hint={t('zipHint')}
          maxLength={5}
        />
      </FieldRow>
      <FieldRow widths={[1, 1, 1]}>
        <SelectField
          name="type"
          label={t('type')}
          options={types.map((value) => ({ value, label: t(`types.${value}`) }))}
        />
        <TextField optional name="starts_on" type="date" label={t('startsOn')} />
        <TextField optional name="ends_on" type="date" label={t('endsOn')} />
      </FieldRow>
      <FieldRow>
        <TextField name="percent" label={t('percent')} aside="%" inputMode="decimal" />
        <TextField name="taxable_percent" label={t('share')} aside="%" inputMode="decimal" />
      </FieldRow>
      <FieldGroup label={t('kinds')}>
        <Flex wrap="wrap" columnGap="5" rowGap="2">
          {taxCategories.map((kind) => (
            <CheckboxField key={kind} name={`kinds.${kind}`} label={invoices(`category.${kind}`)} />
          ))}
        </Flex>
      </FieldGroup>
      <FieldRow widths={[1, 1, 1]}>
        <TextField optional name="amount_per_unit" label={t('fee')} inputMode="decimal" placeholder="0.00" />
        <SelectField
          name="unit"
          label={t('unit')}
          options={units.map((value) => ({ value, label: t(`units.${value}`) }))}
        />
        <TextField optional name="cap" label={t('cap')} inputMode="decimal" />
      </FieldRow>
      <CheckboxField name="taxes_fees" label={t('taxesFees')} />
      <CheckboxField name="rounds_down" label={t('roundsDown')} />
    </FormDialog>
  );
}
