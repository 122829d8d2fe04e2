import { SidePanel, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { AuditTrail } from './AuditTrail';
import { RecentList } from './RecentList';

export function QuickPanel({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  return (
    <SidePanel title={t('quickPanel.title')} onClose={onClose}>
      <Tabs
        param={null}
        tabs={[
          { key: 'recent', label: t('recent.title'), content: <RecentList /> },
          { key: 'audit', label: t('audit.title'), content: <AuditTrail /> },
        ]}
      />
    </SidePanel>
  );
}
