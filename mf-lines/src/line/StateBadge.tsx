import type { PhoneLine } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = { registered: 'success', live_call: 'accent', offline: 'neutral' } as const;

export function StateBadge({ state }: Pick<PhoneLine, 'state'>): ReactElement {
  const t = useTexts();
  return (
    <Badge dot tone={tones[state]}>
      {t(`state.${state}`)}
    </Badge>
  );
}
