import { Writes } from '@patchbay/shared-platform';
import { Stack } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { OverdueSettings } from '../overdue/OverdueSettings';
import { StripeAccount } from './StripeAccount';

export function PaymentsTab(): ReactElement {
  return (
    <Stack gap="4" maxW="48rem">
      <Writes needs="settings.edit">
        <StripeAccount />
      </Writes>
      <OverdueSettings />
    </Stack>
  );
}
