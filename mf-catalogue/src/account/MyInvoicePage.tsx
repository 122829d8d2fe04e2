import { getInvoice, type Invoice } from '@patchbay/shared-api';
import { Card, Facts, Grid, Page, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { PdfButton } from '../documents/PdfButton';
import { CreditNotes } from '../invoices/CreditNotes';
import { invoiceDay } from '../invoices/dates';
import { InvoiceLines } from '../invoices/InvoiceLines';
import { InvoiceStatus } from '../invoices/InvoiceStatus';
import { useTexts as useInvoiceTexts } from '../invoices/texts';
import { InvoicePayments } from '../payments/InvoicePayments';
import { HolderOnly } from './HolderOnly';
import { PayButton } from './PayButton';
import { PaymentNotice } from './PaymentNotice';
import { SuspensionNotice } from './SuspensionNotice';
import { useTexts } from './texts';

export function MyInvoicePage(): ReactElement {
  const { id = '' } = useParams();
  const invoice = useQuery(getInvoice({ invoice_id: id, embed: ['payments', 'credit_notes'] }));
  return (
    <HolderOnly>
      <QueryView page query={invoice}>
        {(found) => <Overview key={found.id} invoice={found} />}
      </QueryView>
    </HolderOnly>
  );
}

function Overview({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useTexts();
  const common = useInvoiceTexts();
  const { seller, bill_to } = invoice;
  return (
    <Page
      title={invoice.number ?? ''}
      badge={<InvoiceStatus invoice={invoice} />}
      back={{ to: '/account/invoices', label: common('list.title') }}
      actions={
        <>
          <PdfButton invoice={invoice} />
          <PayButton invoice={invoice} />
        </>
      }
    >
      <SuspensionNotice />
      <PaymentNotice invoice={invoice} />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 26rem' }}
        alignItems="start"
        gap="4"
      >
        <Card title={common('invoice.lines')}>
          <InvoiceLines invoice={invoice} />
        </Card>
        <Stack gap="4">
          <Card title={common('invoice.details')}>
            <Facts
              items={[
                {
                  label: t('from'),
                  value: (
                    <Text whiteSpace="pre-line">
                      {[seller.name, seller.details].filter(Boolean).join('\n')}
                    </Text>
                  ),
                },
                { label: common('field.account'), value: bill_to.account_number },
                { label: common('field.issued'), value: invoiceDay(invoice.issued_at, invoice) },
                { label: common('field.due'), value: invoiceDay(invoice.due_at, invoice) },
              ]}
            />
            {seller.note && (
              <Text mt="3" color="fg.muted" whiteSpace="pre-line">
                {seller.note}
              </Text>
            )}
          </Card>
          <InvoicePayments payments={invoice.payments ?? []} />
          <CreditNotes notes={invoice.credit_notes ?? []} />
        </Stack>
      </Grid>
    </Page>
  );
}
