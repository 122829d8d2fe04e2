import type { PhoneLine } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = {
  registered: 'success',
  live_call: 'accent',
  offline: 'neutral',
  disabled: 'warning',
  suspended: 'warning',
  inactive: 'warning',
} as const;

export const stateRefreshMs = 5000;

export function LineState({
  line,
}: {
  line: Pick<PhoneLine, 'status' | 'state' | 'customer_status'>;
}): ReactElement {
  const t = useTexts();
  // A disabled line takes no calls, even while its phone is still registered.
  const own = line.status === 'disabled' ? 'disabled' : line.state;
  const state = (
    { enabled: own, suspended: 'suspended', disabled: 'inactive', pending: 'inactive' } as const
  )[line.customer_status];
  return (
    <Badge dot tone={tones[state]}>
      {t(`lines.state.${state}`)}
    </Badge>
  );
}
