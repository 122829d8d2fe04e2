import type { Invoice } from '@patchbay/shared-api';
import { Button } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { PaymentDialog } from './dialogs';
import { useTexts } from './texts';

export function RecordPayment({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {invoice.amount_due > 0 && (
        <Button writes variant="primary" onClick={() => setOpen(true)}>
          {t('record.title')}
        </Button>
      )}
      {isOpen && <PaymentDialog invoice={invoice} onClose={() => setOpen(false)} />}
    </>
  );
}
