import { ErrorState } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useDeviceModels } from './useDeviceModels';

export function ModelField(): ReactElement {
  const t = useTexts();
  const models = useDeviceModels();
  if (models.isLoadingError) return <ErrorState error={models.error} onRetry={() => void models.refetch()} />;
  return (
    <SelectField
      name="model_id"
      label={t('add.model')}
      options={models.data?.data.map(({ id, label }) => ({ value: id, label })) ?? []}
    />
  );
}
