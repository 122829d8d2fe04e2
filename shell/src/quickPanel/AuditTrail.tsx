import { listAuditEntries } from '@patchbay/shared-api';
import { useCurrentCustomer } from '@patchbay/shared-platform';
import { Box, EmptyState, Notice, QueryView, Stack } from '@patchbay/shared-ui/core';
import { Pagination } from '@patchbay/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { AuditEntryItem } from './AuditEntryItem';

export function AuditTrail(): ReactElement {
  const t = useTexts();
  const { currentCustomer } = useCurrentCustomer();
  const [paging, setPaging] = useState({ page: 1, limit: 20 });
  const entries = useQuery({
    ...listAuditEntries({ ...paging, customer_id: currentCustomer?.id }),
    placeholderData: keepPreviousData,
    // Colleagues add to it too.
    staleTime: 0,
  });

  return (
    <Stack gap="3">
      {currentCustomer && (
        <Notice tone="accent">{t('audit.narrowed', { name: currentCustomer.name })}</Notice>
      )}
      <QueryView query={entries}>
        {({ data, total }) =>
          total === 0 ? (
            <EmptyState icon={ScrollText} title={t('audit.empty')} />
          ) : (
            <div>
              <ul>
                {data.map((entry) => (
                  <AuditEntryItem key={entry.id} entry={entry} />
                ))}
              </ul>
              <Box mx="-4">
                <Pagination {...paging} total={total} onChange={setPaging} />
              </Box>
            </div>
          )
        }
      </QueryView>
    </Stack>
  );
}
