import { Button, lazyOverlay } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from './texts';

const ExportDialog = lazyOverlay(async () => (await import('./ExportDialog')).ExportDialog);

export function ExportButton(): ReactElement {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('export.open')}</Button>
      {isOpen && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
