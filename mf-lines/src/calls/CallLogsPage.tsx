import { getLine, listCallRecords, type Call } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import {
  Button,
  EmptyState,
  formatDateTime,
  TextLink,
  useReadOnly,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { ExportButton, ListPage, type Column, type FilterField } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { PhoneCall, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCustomerList } from '../customer/useCustomerList';
import { useTexts, type Texts } from '../texts';
import { callColumns } from './callColumns';
import { CallFilters, withoutSearchButton } from './CallFilters';
import { callList, type CallField } from './callList';
import { CallSummary } from './CallSummary';
import { fromOf } from './callWords';
import { CustomerSearch } from './CustomerSearch';
import { liveCalls } from './liveCalls';
import { useOpenCall } from './useOpenCall';

export function CallLogsPage(): ReactElement {
  const t = useTexts();
  const readOnly = useReadOnly();
  const { linkTo, panel } = useOpenCall();
  const [lineId] = useSearchParam('phone_line_id');
  const onLine = useQuery({ ...getLine({ line_id: lineId ?? '' }), enabled: Boolean(lineId) });
  const { fields, ...common } = callList(t);

  const line: FilterField<CallField> = {
    name: 'phone_line_id',
    label: t('calls.field.line'),
    type: 'list',
    options: [{ value: lineId ?? '', label: onLine.data?.label ?? t('calls.oneLine') }],
    chipOnly: true,
  };
  const { list, customerId } = useCustomerList(liveCalls(listCallRecords), {
    ...common,
    basePath: paths.calls(),
    fields: [...fields, line],
  });

  return (
    <ListPage
      title={t('calls.title')}
      list={withoutSearchButton(list)}
      columns={columns(t, customerId)}
      actions={
        !readOnly && (
          <Button icon={Plus} to={paths.buyNumbers()}>
            {t('calls.addNumber')}
          </Button>
        )
      }
      controls={
        <CallFilters state={list.state}>
          <CustomerSearch />
        </CallFilters>
      }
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

/** One customer's calls name the line, where everyone's name the customer. */
function columns(t: Texts, customerId: string | undefined): Column<Call, CallField>[] {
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
  const line: Column<Call, CallField> = {
    header: t('calls.field.line'),
    hideBelow: 'xl',
    cell: (call) => call.line_label,
  };
  return [time, from, to, direction, duration, result, customerId ? line : customer];
}
