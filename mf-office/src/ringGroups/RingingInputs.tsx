import { extensionLimits, ringStrategies } from '@patchbay/shared-api/rules';
import { FieldRow, SelectField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, type AnyObjectSchema } from 'yup';
import { between } from '../extensions/between';
import { useTexts, type Texts } from '../texts';

export function ringingSchema(t: Texts): AnyObjectSchema {
  return object({ timeout: between(t, extensionLimits.minRing, extensionLimits.maxRing) });
}

export function RingingInputs(): ReactElement {
  const t = useTexts();
  const { value: strategy } = useFormField<(typeof ringStrategies)[number]>('strategy');
  return (
    <FieldRow>
      <SelectField
        name="strategy"
        label={t('ringGroups.strategy')}
        options={ringStrategies.map((value) => ({ value, label: t(`ringGroups.strategies.${value}`) }))}
      />
      <TextField
        name="timeout"
        inputMode="numeric"
        label={t('ringGroups.timeout')}
        hint={t(`ringGroups.timeoutHint.${strategy}`)}
      />
    </FieldRow>
  );
}
