import { listRateCenters } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { Combobox, Labelled, useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import type { Criteria } from './offerSearch';

const debounceMs = 200;
const shortestName = 2;

/** Suggests the chosen state's rate centers, or those whose name has what is typed in it. */
export function RateCenterField({ disabled }: { disabled: boolean }): ReactElement {
  const t = useTexts();
  const { values, setFieldValue } = useFormikContext<Criteria>();
  const { country, state, rate_center } = values;
  const q = useDebounced(rate_center.trim(), debounceMs);
  const hasName = q.length >= shortestName;
  const centers = useQuery({
    ...listRateCenters({
      type: hasName ? 'name' : 'state',
      country,
      state: state || undefined,
      q: hasName ? q : undefined,
    }),
    enabled: !disabled && (hasName || state !== ''),
  });

  const choose = (name: string): void => void setFieldValue('rate_center', name);
  const suggestions = (centers.data?.data ?? []).map((center) => ({
    key: encodeURIComponent(`${center.name} ${center.state}`),
    label: center.name,
    detail: center.state ?? undefined,
    onSelect: () => choose(center.name),
  }));

  return (
    <Labelled label={t('field.rateCenter')}>
      {(control) => (
        <Combobox
          {...control}
          maxLength={limits.name}
          disabled={disabled}
          value={rate_center}
          onChange={choose}
          groups={[{ label: t('buy.rateCenters'), suggestions }]}
          status={centers.error?.message ?? (centers.data?.total === 0 && t('buy.noRateCenters'))}
        />
      )}
    </Labelled>
  );
}
