import { ApiError } from '@patchbay/shared-api/transport';
import { paths, useRecordOpened, useViewCustomer } from '@patchbay/shared-platform';
import { Button, EmptyState, Notice, Page, QueryView, Tabs } from '@patchbay/shared-ui/core';
import { PhoneOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { DiagnoseButton } from '../diagnosis/DiagnoseButton';
import { labelOf } from '../line/labelOf';
import { LineStatus } from '../line/LineStatus';
import { StateBadge } from '../line/StateBadge';
import { CallPlanButton } from '../routing/CallPlanButton';
import { UnsavedGuard } from '../saving/UnsavedGuard';
import { useTexts } from '../texts';
import type { EditorProps } from './LineEditor';
import { lineTabs } from './lineTabs';
import { NumberNotices } from './NumberNotices';
import { useLine } from './useLine';

export function LinePage(): ReactElement {
  const { id = '' } = useParams();
  return <LoadedLine key={id} id={id} />;
}

function LoadedLine({ id }: { id: string }): ReactElement {
  const t = useTexts();
  const { query, edit } = useLine(id, ['customer', 'phone_numbers', 'ports']);
  const isGone = query.error instanceof ApiError && query.error.status === 404;
  const present = isGone ? undefined : query.data;
  useViewCustomer(present?.customer);
  useRecordOpened('line', present?.id);

  if (isGone) {
    return (
      <EmptyState page icon={PhoneOff} title={t('page.notFound')} description={t('page.notFoundHint')}>
        <Button to={paths.lines()}>{t('page.toList')}</Button>
      </EmptyState>
    );
  }
  return (
    <QueryView page query={query}>
      {(line) => <LineSettings editor={edit(line)} />}
    </QueryView>
  );
}

function LineSettings({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { number_display, extension, customer_id, customer_name, customer_status, state } = editor.line;
  return (
    <Page
      title={labelOf(t, editor.line)}
      description={(extension && number_display) || undefined}
      actions={
        <>
          {!editor.line.is_shared_mailbox && <DiagnoseButton line={editor.line} />}
          <CallPlanButton line={editor.line} />
        </>
      }
      back={{ to: paths.customer(customer_id), label: customer_name }}
      badge={
        <>
          {!editor.line.is_shared_mailbox && <StateBadge state={state} />}
          <LineStatus line={editor.line} />
        </>
      }
    >
      {customer_status !== 'enabled' && (
        <Notice tone="warning">
          {t(customer_status === 'suspended' ? 'page.customerSuspended' : 'page.customerInactive')}
        </Notice>
      )}
      <NumberNotices line={editor.line} />
      <UnsavedGuard>
        <Tabs tabs={lineTabs(t, editor)} />
      </UnsavedGuard>
    </Page>
  );
}
