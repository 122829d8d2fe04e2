import type { Invoice } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const tones = {
  draft: 'neutral',
  open: 'accent',
  overdue: 'danger',
  paid: 'success',
  void: 'neutral',
  uncollectible: 'warning',
} as const;

export function InvoiceStatus({
  invoice,
}: {
  invoice: Pick<Invoice, 'status' | 'is_overdue'>;
}): ReactElement {
  const t = useTexts();
  const status = invoice.is_overdue ? 'overdue' : invoice.status;
  return (
    <Badge dot tone={tones[status]}>
      {t(`status.${status}`)}
    </Badge>
  );
}
