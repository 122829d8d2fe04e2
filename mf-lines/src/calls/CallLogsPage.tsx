import { getLine, listCallRecords, type Call, type InputOf } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import {
  Button,
  EmptyState,
  formatDateTime,
  TextLink,
  useReadOnly,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { ListPage, useList, type Column, type FilterField } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { PhoneCall, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { useTexts, type Texts } from '../texts';
import { callColumns } from './callColumns';
import { CallFilters } from './CallFilters';
import { callList, type CallField } from './callList';
import { CallSummary } from './CallSummary';
import { fromOf } from './callWords';
import { CustomerSearch } from './CustomerSearch';
import { ExportButton } from './ExportButton';
import { useOpenCall } from './useOpenCall';
import { whileLive } from './whileLive';

export function CallLogsPage(): ReactElement {
  const t = useTexts();
  const readOnly = useReadOnly();
  const { linkTo, panel } = useOpenCall();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const isScoped = useLocation().pathname.startsWith(paths.calls(scope.segment));
  const [customerName] = useSearchParam('customer_name');
  const [lineId] = useSearchParam('phone_line_id');
  const onLine = useQuery({ ...getLine({ line_id: lineId ?? '' }), enabled: Boolean(lineId) });
  const { fields, ...common } = callList(t);

  const customer: FilterField<CallField> = {
    name: 'customer_id',
    label: t('field.customer'),
    type: 'list',
    options: scope.subject && [
      { value: scope.subject.filters.customer_id ?? '', label: customerName ?? scope.subject.name },
    ],
    chipOnly: true,
  };
  const line: FilterField<CallField> = {
    name: 'phone_line_id',
    label: t('calls.field.line'),
    type: 'list',
    options: [{ value: lineId ?? '', label: onLine.data?.number_display ?? t('calls.oneLine') }],
    chipOnly: true,
  };
  const list = useList(
    (params: InputOf<typeof listCallRecords>) => ({ ...listCallRecords(params), ...whileLive }),
    {
      ...common,
      basePath: paths.calls(),
      scope,
      fields: [...fields, line, ...(isScoped ? [] : [customer])],
    },
  );

  return (
    <ListPage
      title={t('calls.title')}
      list={list}
      columns={columns(t)}
      actions={
        !readOnly && (
          <Button icon={Plus} to={paths.buyNumbers()}>
            {t('calls.addNumber')}
          </Button>
        )
      }
      controls={<CallFilters state={list.state}>{!isScoped && <CustomerSearch />}</CallFilters>}
      rowLink={linkTo}
      phoneRow={(call) => <CallSummary call={call} />}
      selectable={{
        nameOf: (call) => `${fromOf(t, call)}, ${formatDateTime(call.start_time)}`,
        actions: ({ rows }) => <ExportButton list={list} only={rows} />,
      }}
      empty={<EmptyState icon={PhoneCall} title={t('calls.empty')} />}
      noMatch={t('calls.empty')}
    >
      {panel}
    </ListPage>
  );
}

function columns(t: Texts): Column<Call, CallField>[] {
  const { time, from, to, duration, result } = callColumns(t);
  const direction: Column<Call, CallField> = {
    header: t('calls.field.direction'),
    sort: 'direction',
    muted: true,
    cell: (call) => t(`calls.direction.${call.direction}`),
  };
  const customer: Column<Call, CallField> = {
    header: t('field.customer'),
    hideBelow: 'xl',
    cell: ({ customer_id, customer_name }) =>
      customer_id && <TextLink to={paths.customer(customer_id)}>{customer_name}</TextLink>,
  };
  return [time, from, to, direction, duration, result, customer];
}
