import type { ConferenceBridge } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = { available: 'success', in_use: 'accent', disabled: 'neutral' } as const;

export function BridgeState({ state }: Pick<ConferenceBridge, 'state'>): ReactElement {
  const t = useTexts();
  return (
    <Badge dot tone={tones[state]}>
      {t(`bridges.states.${state}`)}
    </Badge>
  );
}
