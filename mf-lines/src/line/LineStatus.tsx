import type { PhoneLine } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

interface LineStatusProps {
  line: Pick<PhoneLine, 'status' | 'customer_status'>;
  /** Shown for a line that is in service. */
  children?: ReactNode;
}

/** Why a line is out of service: its own status, or its customer's. */
export function LineStatus({ line: { status, customer_status }, children }: LineStatusProps): ReactNode {
  const t = useTexts();
  if (customer_status !== 'enabled')
    return <Badge tone="warning">{t(`customerStatus.${customer_status}`)}</Badge>;
  return status === 'disabled' ? <Badge tone="warning">{t('status.disabled')}</Badge> : children;
}
