import type { ConferenceBridge } from '@patchbay/shared-api';
import { Badge, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = { in_use: 'accent', disabled: 'warning' } as const;

export function BridgeState({ state }: Pick<ConferenceBridge, 'state'>): ReactElement {
  const t = useTexts();
  const text = t(`bridges.states.${state}`);
  if (state === 'available') return <Span color="fg.muted">{text}</Span>;
  return (
    <Badge dot tone={tones[state]}>
      {text}
    </Badge>
  );
}
