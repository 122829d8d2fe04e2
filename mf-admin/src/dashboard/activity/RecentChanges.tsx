import { AuditFeed } from '@patchbay/shared-platform/audit';
import { Card } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { polling } from './polling';

export function RecentChanges(): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('activity.changes')}>
      <AuditFeed step={6} refetchInterval={polling.refetchInterval} />
    </Card>
  );
}
