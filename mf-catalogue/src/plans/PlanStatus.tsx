import type { Plan } from '@patchbay/shared-api';
import { Badge, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function PlanStatus({ status }: { status: Plan['status'] }): ReactElement {
  const t = useTexts();
  return (
    <Badge tone={status === 'active' ? 'success' : 'neutral'}>
      <Span textTransform="uppercase">{t(`status.${status}`)}</Span>
    </Badge>
  );
}
