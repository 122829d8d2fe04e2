import { formatMac } from '@patchbay/shared-api/rules';
import { Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';

export function Mac({ mac }: { mac: string }): ReactElement {
  return (
    <Span fontFamily="mono" fontSize="xs" fontWeight="medium">
      {formatMac(mac)}
    </Span>
  );
}
