import { getCustomer, getInvoice, type Invoice } from '@patchbay/shared-api';
import { addressLines } from '@patchbay/shared-api/rules';
import { paths, useViewCustomer } from '@patchbay/shared-platform';
import { Card, Facts, Grid, Notice, Page, QueryView, Stack, Text, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { InvoiceMailing } from '../documents/Mailing';
import { PdfButton } from '../documents/PdfButton';
import { InvoicePayments } from '../payments/InvoicePayments';
import { RecordPayment } from '../payments/RecordPayment';
import { CorrectionMenu } from './CorrectionMenu';
import { CreditNotes } from './CreditNotes';
import { invoiceDay } from './dates';
import { DraftActions } from './DraftActions';
import { InvoiceLines } from './InvoiceLines';
import { InvoiceStatus } from './InvoiceStatus';
import { RemoveCharge } from './RemoveCharge';
import { useTexts } from './texts';
import { Warnings } from './Warnings';

export function InvoicePage(): ReactElement {
  const { id = '' } = useParams();
  const invoice = useQuery(getInvoice({ invoice_id: id, embed: ['payments', 'credit_notes'] }));
  return (
    <QueryView page query={invoice}>
      {(found) => <Overview key={found.id} invoice={found} />}
    </QueryView>
  );
}

function Overview({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const customer = useQuery(getCustomer({ customer_id: invoice.customer_id })).data;
  useViewCustomer(customer);
  const { status, bill_to, credit_notes: notes = [] } = invoice;
  const isDraft = status === 'draft';
  // A draft goes with its last line.
  const onRemoved = (): void => void (invoice.lines.length === 1 && navigate(paths.invoices()));
  const facts = [
    {
      label: t('field.customer'),
      value: customer ? <TextLink to={paths.customer(customer.id)}>{bill_to.name}</TextLink> : bill_to.name,
    },
    { label: t('field.account'), value: bill_to.account_number },
    { label: t('field.email'), value: bill_to.email },
    {
      label: t('field.address'),
      value: bill_to.address && addressLines(bill_to.address).map((line) => <Text key={line}>{line}</Text>),
    },
    ...(isDraft
      ? []
      : [
          { label: t('field.issued'), value: invoiceDay(invoice.issued_at, invoice) },
          { label: t('field.due'), value: invoiceDay(invoice.due_at, invoice) },
        ]),
  ];
  return (
    <Page
      title={invoice.number ?? t('invoice.draftFor', { name: invoice.customer_name })}
      badge={<InvoiceStatus invoice={invoice} />}
      back={{ to: paths.invoices(), label: t('list.title') }}
      actions={
        <>
          <PdfButton invoice={invoice} />
          {isDraft ? (
            <DraftActions invoice={invoice} />
          ) : (
            status !== 'void' && (
              <>
                <CorrectionMenu invoice={invoice} notes={notes} />
                <RecordPayment invoice={invoice} />
              </>
            )
          )}
        </>
      }
    >
      <Warnings invoice={invoice} />
      {invoice.voided_at && (
        <Notice>{t('void.notice', { date: invoiceDay(invoice.voided_at, invoice) ?? '' })}</Notice>
      )}
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 26rem' }}
        alignItems="start"
        gap="4"
      >
        <Card title={t('invoice.lines')}>
          <InvoiceLines
            invoice={invoice}
            actionOf={(line) => isDraft && <RemoveCharge line={line} onRemoved={onRemoved} />}
          />
        </Card>
        <Stack gap="4">
          <Card title={t('invoice.details')}>
            <Facts items={facts} />
          </Card>
          <InvoiceMailing invoice={invoice} />
          <InvoicePayments payments={invoice.payments ?? []} />
          <CreditNotes notes={notes} />
        </Stack>
      </Grid>
    </Page>
  );
}
