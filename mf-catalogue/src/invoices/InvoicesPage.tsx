import { finalizeInvoice, getBillingSettings, getInvoiceStats, listInvoices } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { BulkAction, ListPage, Stats, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { FileCheck, Play, ReceiptText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BillingSections } from './BillingSections';
import { ExportButton } from '../documents/ExportButton';
import { billingSettingsPath } from './addresses';
import { RunDialog } from './dialogs';
import { invoiceColumns, invoiceList, InvoicePhoneRow } from './invoiceList';
import { RunProgress } from './RunProgress';
import { useTexts } from './texts';

const counted = ['draft', 'review', 'open', 'overdue'] as const;

export function InvoicesPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const list = useList(listInvoices, { ...invoiceList(t), scope });
  const customer_id = list.state.scope && scope.subject?.filters.customer_id;
  const stats = useQuery(getInvoiceStats({ customer_id }));
  const settings = useQuery(getBillingSettings()).data;
  const isOff = settings?.starts_at === null;
  const [isRunning, setRunning] = useState(false);
  return (
    <>
      <BillingSections current="invoices" />
      <ListPage
        title={t('list.title')}
        list={list}
        columns={invoiceColumns(t)}
        rowLink={({ id }) => paths.invoice(id)}
        phoneRow={(row) => <InvoicePhoneRow invoice={row} />}
        stats={
          <>
            <RunProgress />
            <Stats
              query={stats}
              items={counted.map((name) => ({
                name,
                label: t(`stats.${name}`),
                warns: name === 'review' || name === 'overdue',
                to: customer_id ? paths.invoices(`customer/${name}`, { customer_id }) : paths.invoices(name),
              }))}
            />
          </>
        }
        actions={
          isOff ? (
            <Button variant="primary" to={billingSettingsPath}>
              {t('list.turnOn')}
            </Button>
          ) : (
            <>
              <ExportButton />
              <Button to={billingSettingsPath}>{t('list.settings')}</Button>
              <Button writes variant="primary" icon={Play} onClick={() => setRunning(true)}>
                {t('run.start')}
              </Button>
            </>
          )
        }
        selectable={{
          nameOf: (row) => row.number ?? t('invoice.draftFor', { name: row.customer_name }),
          actions: (selection) =>
            selection.rows.every(({ status }) => status === 'draft') && (
              <BulkAction
                label={t('finalize.label')}
                icon={FileCheck}
                selection={selection}
                mutation={finalizeInvoice}
                variables={({ id, total }) => ({ invoice_id: id, body: { total } })}
                confirmation={{
                  title: t('finalize.several', { count: selection.rows.length }),
                  text: [
                    selection.rows.some(({ warning_count }) => warning_count > 0) && t('finalize.warned'),
                    t('finalize.text'),
                    t(settings?.mail_invoices ? 'run.mailed' : 'run.notMailed'),
                  ]
                    .filter(Boolean)
                    .join(' '),
                  confirmLabel: t('finalize.label'),
                }}
                success={t('finalize.done')}
              />
            ),
        }}
        empty={
          <EmptyState
            icon={ReceiptText}
            title={t('list.empty')}
            description={t(isOff ? 'list.off' : 'list.emptyHint')}
          />
        }
      >
        {isRunning && <RunDialog onClose={() => setRunning(false)} />}
      </ListPage>
    </>
  );
}
