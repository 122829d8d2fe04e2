import { listUnbilledCustomers, type UnbilledCustomer } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState, formatDateTime, formatNumber, Span } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { SubscriptionDialog } from '../dialogs';
import { SwitchedOffNotice, useSwitchedOff } from '../subscriptions/SwitchedOffNotice';
import { useTexts } from '../texts';

export function UnbilledPage(): ReactElement {
  const t = useTexts();
  const list = useList(listUnbilledCustomers, {
    basePath: paths.unbilledCustomers(),
    searchLabel: t('unbilled.search'),
    quickFilters: [],
    fields: [
      { name: 'lines_in_service', label: t('field.linesInService'), type: 'integer' },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
    ],
  });
  const isSwitchedOff = useSwitchedOff();
  const [buyer, setBuyer] = useState<UnbilledCustomer>();
  return (
    <ListPage
      title={t('unbilled.title')}
      list={list}
      stats={isSwitchedOff && <SwitchedOffNotice />}
      rowLink={({ id }) => paths.customer(id)}
      columns={[
        {
          header: t('field.customer'),
          sort: 'display_name',
          cell: (row) => <Span whiteSpace="normal">{row.display_name}</Span>,
        },
        {
          header: t('field.accountNumber'),
          sort: 'account_number',
          hideBelow: 'md',
          cell: (row) => row.account_number,
        },
        {
          header: t('field.linesInService'),
          sort: 'lines_in_service',
          align: 'end',
          hideBelow: 'md',
          cell: (row) => formatNumber(row.lines_in_service),
        },
        {
          header: t('field.created'),
          sort: 'created_at',
          muted: true,
          hideBelow: 'md',
          cell: (row) => formatDateTime(row.created_at),
        },
        {
          header: t('item.actions'),
          align: 'end',
          cell: (row) => (
            <Button
              writes
              size="sm"
              my="-2"
              disabled={isSwitchedOff}
              aria-label={t('unbilled.subscribeName', { name: row.display_name })}
              onClick={() => setBuyer(row)}
            >
              {t('unbilled.subscribe')}
            </Button>
          ),
        },
      ]}
      empty={<EmptyState icon={CircleCheck} tone="success" title={t('unbilled.empty')} />}
    >
      {buyer && (
        <SubscriptionDialog
          customerId={buyer.id}
          customerName={buyer.display_name}
          onClose={() => setBuyer(undefined)}
        />
      )}
    </ListPage>
  );
}
