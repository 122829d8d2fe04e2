import { IconButton, lazyOverlay, useSearchParam } from '@patchbay/shared-ui/core';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const QuickPanel = lazyOverlay(
  async () => (await import(/* webpackChunkName: "quick-panel" */ './QuickPanel')).QuickPanel,
);

export function QuickPanelButton(): ReactElement {
  const t = useTexts();
  const [panel, setPanel] = useSearchParam('panel');
  return (
    <>
      <IconButton icon={History} label={t('quickPanel.title')} onClick={() => setPanel('quick')} />
      {panel === 'quick' && <QuickPanel onClose={() => setPanel(null, { replace: true })} />}
    </>
  );
}
