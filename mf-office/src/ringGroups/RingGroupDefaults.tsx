import type { ReactElement } from 'react';
import { DefaultsCard } from '../extensions/DefaultsCard';
import { useTexts } from '../texts';
import { RingingInputs, ringingSchema } from './RingingInputs';

export function RingGroupDefaults({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  return (
    <DefaultsCard
      customerId={customerId}
      title={t('ringGroups.defaults')}
      schema={ringingSchema(t)}
      valuesOf={({ ring_strategy, ring_timeout }) => ({
        strategy: ring_strategy,
        timeout: String(ring_timeout),
      })}
      changesOf={({ strategy, timeout }) => ({ ring_strategy: strategy, ring_timeout: Number(timeout) })}
    >
      <RingingInputs />
    </DefaultsCard>
  );
}
