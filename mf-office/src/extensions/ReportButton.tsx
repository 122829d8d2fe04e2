import { Button, Dialog } from '@patchbay/shared-ui/core';
import { ChartColumn } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { UsageReport, type UsageReportProps } from './UsageReport';

export function ReportButton(props: UsageReportProps): ReactElement {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={ChartColumn} onClick={() => setOpen(true)}>
        {t('extensions.reports')}
      </Button>
      {isOpen && (
        <Dialog size="lg" title={t('extensions.reports')} onClose={() => setOpen(false)}>
          <UsageReport {...props} />
        </Dialog>
      )}
    </>
  );
}
