import { currencies, limits } from '@patchbay/shared-api/rules';
import { FieldRow, SelectField, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DescriptionInput(): ReactElement {
  const t = useTexts();
  return (
    <TextField
      name="description"
      label={t('field.description')}
      optional
      rows={2}
      maxLength={limits.planDescription}
    />
  );
}

export function PriceInputs(): ReactElement {
  const t = useTexts();
  return (
    <FieldRow widths={[1, 1, 1]}>
      <TextField name="price" label={t('field.price')} inputMode="decimal" placeholder="0.00" />
      <SelectField
        name="currency"
        label={t('field.currency')}
        options={currencies.map((value) => ({ value, label: value }))}
      />
      <TextField name="setup_cost" label={t('field.setupCost')} optional inputMode="decimal" />
    </FieldRow>
  );
}

export function IntervalInputs({
  units,
}: {
  units: readonly ('day' | 'week' | 'month' | 'year')[];
}): ReactElement {
  const t = useTexts();
  return (
    <FieldRow>
      <TextField name="interval" label={t('field.billEvery')} inputMode="numeric" />
      <SelectField
        name="interval_unit"
        label={t('field.intervalUnit')}
        options={units.map((value) => ({ value, label: t(`intervalUnit.${value}`) }))}
      />
    </FieldRow>
  );
}
