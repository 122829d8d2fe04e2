import { listCallLogs, type Call } from '@patchbay/shared-api';
import { paths, Slot } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList, type Column } from '@patchbay/shared-ui/data';
import { PhoneCall } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts, type Texts } from '../texts';
import { callColumns } from './callColumns';
import { CallFilters, withoutSearchButton } from './CallFilters';
import { callList, type CallField } from './callList';
import { CallSummary } from './CallSummary';
import { keysToCallBack } from './keysToCallBack';
import { liveCalls } from './liveCalls';
import { Recording } from './Recording';
import { useOpenCall } from './useOpenCall';

/** The end user's own calls. */
export function CallHistoryPage(): ReactElement {
  const t = useTexts();
  const { linkTo, panel } = useOpenCall();
  const list = useList(liveCalls(listCallLogs), {
    ...callList(t),
    basePath: paths.ownCalls(),
    quickParam: 'filter',
  });
  return (
    <ListPage
      title={t('calls.history')}
      list={withoutSearchButton(list)}
      columns={columns(t)}
      controls={<CallFilters state={list.state} />}
      rowLink={linkTo}
      phoneRow={(call) => <CallSummary call={call} />}
      phoneActions={(call) => (
        <>
          {call.recording_id && <Recording call={call} />}
          <CallBack call={call} />
        </>
      )}
      empty={<EmptyState icon={PhoneCall} title={t('calls.empty')} />}
      noMatch={t('calls.empty')}
    >
      {panel}
    </ListPage>
  );
}

function columns(t: Texts): Column<Call, CallField>[] {
  const { time, from, to, duration, result } = callColumns(t);
  return [
    from,
    { ...to, header: t('calls.field.toNumber') },
    { header: t('calls.field.type'), sort: 'type', muted: true, cell: ({ type }) => t(`calls.type.${type}`) },
    {
      header: t('calls.field.action'),
      sort: 'action',
      muted: true,
      cell: ({ action }) => t(`calls.action.${action}`),
    },
    { ...result, header: t('field.status') },
    { ...time, header: t('calls.field.start') },
    duration,
    { header: t('calls.recording'), cell: (call) => (call.recording_id ? <Recording call={call} /> : '') },
    { header: t('calls.callBack'), align: 'end', cell: (call) => <CallBack call={call} /> },
  ];
}

function CallBack({ call }: { call: Call }): ReactNode {
  const number = keysToCallBack(call);
  return (
    number &&
    call.type === 'voice' && (
      <Slot compact name="number.action/v1" props={{ number, name: call.contact_name ?? undefined }} />
    )
  );
}
