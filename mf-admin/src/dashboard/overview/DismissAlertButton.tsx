import { dismissCallingAlert, type CallingAlert } from '@patchbay/shared-api';
import { Button, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DismissAlertButton({ alert }: { alert: CallingAlert }): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction(dismissCallingAlert);
  const name = alert.customer_name;
  return (
    <Button
      writes
      size="sm"
      busy={busy}
      aria-label={t('attention.dismissFor', { name })}
      onClick={() => void run({ alert_id: alert.id }, { success: t('attention.dismissed', { name }) })}
    >
      {t('attention.dismiss')}
    </Button>
  );
}
