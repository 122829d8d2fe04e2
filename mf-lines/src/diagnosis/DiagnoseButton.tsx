import type { PhoneLine } from '@patchbay/shared-api';
import { Button, lazyOverlay } from '@patchbay/shared-ui/core';
import { Stethoscope } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

const DiagnosisPanel = lazyOverlay(async () => (await import('./DiagnosisPanel')).DiagnosisPanel);

export function DiagnoseButton({ line }: { line: PhoneLine }): ReactElement {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Stethoscope} onClick={() => setOpen(true)}>
        {t('page.diagnose')}
      </Button>
      {isOpen && <DiagnosisPanel line={line} onClose={() => setOpen(false)} />}
    </>
  );
}
