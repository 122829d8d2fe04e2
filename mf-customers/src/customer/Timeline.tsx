import { AuditFeed } from '@patchbay/shared-platform/audit';
import { Card } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import type { CustomerProps } from './CustomerProps';

/** Everything that staff, programs and the customer have done to the account, notes included. */
export function Timeline({ customerId }: CustomerProps): ReactElement {
  return (
    <Card maxW="3xl">
      <AuditFeed customerId={customerId} />
    </Card>
  );
}
