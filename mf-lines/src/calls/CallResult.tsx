import type { Call } from '@patchbay/shared-api';
import { Badge, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { outcomeOf } from './outcome';

/** In colour only if the call is live, or went wrong. */
export function CallResult({ call }: { call: Call }): ReactElement {
  const { label, tone } = outcomeOf(useTexts(), call);
  if (tone === 'success' || tone === 'neutral')
    return (
      <Span color="fg.muted" fontWeight="normal">
        {label}
      </Span>
    );
  return (
    <Badge dot tone={tone}>
      {label}
    </Badge>
  );
}
