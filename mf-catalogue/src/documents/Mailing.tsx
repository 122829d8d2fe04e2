import {
  downloadCreditNote,
  listMailings,
  sendCreditNote,
  sendInvoice,
  type CreditNote,
  type Invoice,
} from '@patchbay/shared-api';
import {
  Button,
  Card,
  Flex,
  formatDateTime,
  IconButton,
  QueryView,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Download, Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from './texts';

const pollMs = 2000;
const patienceMs = 60_000;

export function InvoiceMailing({ invoice }: { invoice: Invoice }): ReactElement | null {
  const t = useTexts();
  if (invoice.status === 'draft') return null;
  return (
    <Card title={t('mail.title')}>
      <Mailing invoiceId={invoice.id} number={invoice.number ?? ''} canSend={invoice.status !== 'void'} />
    </Card>
  );
}

export function CreditNoteActions({ note }: { note: CreditNote }): ReactElement {
  const t = useTexts();
  const pdf = useAction(downloadCreditNote);
  return (
    <Flex gap="2" align="center" mt="1">
      <Mailing canSend invoiceId={note.invoice_id} noteId={note.id} number={note.number} />
      <IconButton
        size="sm"
        icon={Download}
        label={t('download', { number: note.number })}
        busy={pdf.busy}
        onClick={() => void pdf.run({ credit_note_id: note.id })}
      />
    </Flex>
  );
}

interface MailingProps {
  invoiceId: string;
  noteId?: string;
  number: string;
  canSend: boolean;
}

function Mailing({ invoiceId, noteId, number, canSend }: MailingProps): ReactElement {
  const t = useTexts();
  // A job sends it, a moment after the request.
  const [watchedUntil, watchUntil] = useState(0);
  const mailings = useQuery({
    ...listMailings({ invoice_id: invoiceId }),
    refetchInterval: () => Date.now() < watchedUntil && pollMs,
  });
  const [invoice, note] = [useAction(sendInvoice), useAction(sendCreditNote)];
  const send = async (): Promise<void> => {
    const confirmation = {
      title: t('mail.confirm', { number }),
      text: t('mail.text'),
      confirmLabel: t('mail.send'),
    };
    const options = { confirmation, success: t('mail.queued') };
    const isQueued = await (noteId
      ? note.run({ credit_note_id: noteId, body: {} }, options)
      : invoice.run({ invoice_id: invoiceId, body: {} }, options));
    if (isQueued) watchUntil(Date.now() + patienceMs);
  };
  return (
    <QueryView query={mailings}>
      {({ data }) => {
        const sent = data.find(({ document_id }) => document_id === (noteId ?? invoiceId));
        return (
          <Flex flex="1" gap="2" align="center" justify="space-between">
            <Text color="fg.muted">
              {sent ? t('mail.last', { time: formatDateTime(sent.sent_at) }) : t('mail.never')}
            </Text>
            {canSend && (
              <Button
                writes
                size="sm"
                icon={Mail}
                busy={invoice.busy || note.busy}
                onClick={() => void send()}
              >
                {t(sent ? 'mail.resend' : 'mail.send')}
              </Button>
            )}
          </Flex>
        );
      }}
    </QueryView>
  );
}
