import { listCallRecords } from '@patchbay/shared-api';
import { EmptyState } from '@patchbay/shared-ui/core';
import { defaultPageSize, Pagination, TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { PhoneCall } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { callColumns } from '../calls/callColumns';
import { useOpenCall } from '../calls/useOpenCall';
import { useTexts } from '../texts';

/** The call records of a ring group or a bridge. */
export function ReceivedCalls({ extensionId }: { extensionId: string }): ReactElement {
  const t = useTexts();
  const [paging, setPaging] = useState({ page: 1, limit: defaultPageSize });
  const query = useQuery(listCallRecords({ ...paging, extension_id: extensionId }));
  const { linkTo, panel } = useOpenCall();
  const { time, from, duration, result } = callColumns(t);
  return (
    <>
      <TableCard
        title={t('extensions.logs')}
        query={query}
        columns={[time, from, { ...duration, hideBelow: 'md' }, result]}
        rowLink={linkTo}
        empty={<EmptyState icon={PhoneCall} title={t('extensions.noCalls')} />}
      />
      {query.data && query.data.total > defaultPageSize && (
        <Pagination {...paging} total={query.data.total} onChange={setPaging} />
      )}
      {panel}
    </>
  );
}
