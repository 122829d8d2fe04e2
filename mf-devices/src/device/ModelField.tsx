import { ErrorState, Labelled, Select } from '@patchbay/shared-ui/core';
import { FieldRow, SelectField, useFormField } from '@patchbay/shared-ui/forms';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { familyName } from './catalogueNames';
import { useDeviceModels } from './useDeviceModels';

/** The catalogue is long, so a brand can be chosen to shorten it. Only the model is part of the form. */
export function ModelField(): ReactElement {
  const t = useTexts();
  const models = useDeviceModels();
  const { value: modelId, setValue: setModelId } = useFormField<string>('model_id');
  const [family, setFamily] = useState('');
  if (models.isLoadingError) return <ErrorState error={models.error} onRetry={() => void models.refetch()} />;

  const catalogue = (models.data?.data ?? []).map((model) => ({
    value: model.id,
    label: model.label,
    family: familyName(t, model),
  }));
  const families = [...new Set(catalogue.map((model) => model.family))];
  const modelsOf = (name: string): typeof catalogue =>
    catalogue.filter((model) => name === '' || model.family === name);
  const narrowTo = (name: string): void => {
    setFamily(name);
    if (modelId && !modelsOf(name).some(({ value }) => value === modelId)) setModelId('');
  };

  return (
    <FieldRow widths={[2, 3]}>
      <Labelled label={t('field.brand')}>
        {(control) => (
          <Select
            {...control}
            placeholder={t('add.anyBrand')}
            options={families.map((name) => ({ value: name, label: name }))}
            value={family}
            onChange={({ target }) => narrowTo(target.value)}
          />
        )}
      </Labelled>
      <SelectField name="model_id" label={t('add.model')} options={modelsOf(family)} />
    </FieldRow>
  );
}
