import type { BulkChange } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function isUnderWay(change: BulkChange | undefined): boolean {
  return ['previewing', 'applying', 'reverting'].includes(change?.status ?? '');
}

export function BulkStatus({ change }: { change: BulkChange }): ReactElement {
  const t = useTexts();
  const tone = isUnderWay(change) ? 'accent' : change.status === 'applied' ? 'success' : 'neutral';
  return (
    <Badge dot tone={tone}>
      {t(`status.${change.status}`)}
    </Badge>
  );
}
