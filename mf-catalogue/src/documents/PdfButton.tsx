import { downloadInvoice, downloadInvoiceCalls, type Invoice } from '@patchbay/shared-api';
import { Button, useAction } from '@patchbay/shared-ui/core';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

/** Downloads the invoice, and where it has usage, offers all of its call detail too. */
export function PdfButton({ invoice }: { invoice: Pick<Invoice, 'id' | 'lines'> }): ReactElement {
  const t = useTexts();
  const pdf = useAction(downloadInvoice);
  const calls = useAction(downloadInvoiceCalls);
  const key = { invoice_id: invoice.id };
  return (
    <>
      <Button icon={Download} busy={pdf.busy} onClick={() => void pdf.run(key)}>
        {t('pdf')}
      </Button>
      {invoice.lines.some(({ kind }) => kind === 'usage') && (
        <Button icon={Download} busy={calls.busy} onClick={() => void calls.run(key)}>
          {t('calls')}
        </Button>
      )}
    </>
  );
}
