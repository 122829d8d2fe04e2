import { listCallRecords } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { defaultPageSize, Pagination, TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { PhoneCall } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { callColumns } from './callColumns';
import { useOpenCall } from './useOpenCall';
import { useTexts } from '../texts';

/** The call records of a ring group or a bridge. */
export function ReceivedCalls({ extensionId }: SlotProps['extension.calls/v1']): ReactElement {
  const t = useTexts();
  const [paging, setPaging] = useState({ page: 1, limit: defaultPageSize });
  const query = useQuery(listCallRecords({ ...paging, extension_id: extensionId }));
  const { linkTo, panel } = useOpenCall();
  const { time, from, duration, result } = callColumns(t);
  return (
    <>
      <TableCard
        title={t('calls.received')}
        query={query}
        columns={[time, from, { ...duration, hideBelow: 'md' }, result]}
        rowLink={linkTo}
        empty={<EmptyState icon={PhoneCall} title={t('calls.noneReceived')} />}
      />
      {query.data && query.data.total > defaultPageSize && (
        <Pagination {...paging} total={query.data.total} onChange={setPaging} />
      )}
      {panel}
    </>
  );
}
