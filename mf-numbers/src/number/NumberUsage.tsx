import type { PhoneNumber } from '@patchbay/shared-api';
import { Badge, type Tone } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones: Record<PhoneNumber['usage'], Tone> = {
  unassigned: 'neutral',
  primary_number: 'success',
  virtual_number: 'accent',
};

/** How a number is used, or else why it cannot be. */
export function NumberUsage({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const { status, usage, is_aging } = number;
  if (status !== 'enabled' && status !== 'reseller_inventory') {
    return (
      <Badge dot tone={status === 'pending' ? 'warning' : 'neutral'}>
        {t(`status.${status}`)}
      </Badge>
    );
  }
  if (is_aging)
    return (
      <Badge dot tone="warning">
        {t('status.aging')}
      </Badge>
    );
  return <Badge tone={tones[usage]}>{t(`usage.${usage}`)}</Badge>;
}
