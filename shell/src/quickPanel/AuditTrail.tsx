import { useCurrentCustomer } from '@patchbay/shared-platform';
import { AuditFeed } from '@patchbay/shared-platform/audit';
import { Notice, Stack } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function AuditTrail(): ReactElement {
  const t = useTexts();
  const { currentCustomer } = useCurrentCustomer();
  return (
    <Stack gap="3">
      {currentCustomer && (
        <Notice tone="accent">{t('audit.narrowed', { name: currentCustomer.name })}</Notice>
      )}
      <AuditFeed customerId={currentCustomer?.id} />
    </Stack>
  );
}
