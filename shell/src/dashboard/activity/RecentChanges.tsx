import { listAuditEntries } from '@patchbay/shared-api';
import { Box, Card, EmptyState, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { AuditEntryItem } from '../../quickPanel/AuditEntryItem';
import { useTexts } from '../../texts';
import { polling } from './polling';

export function RecentChanges(): ReactElement {
  const t = useTexts();
  const entries = useQuery({ ...listAuditEntries({ limit: 6 }), ...polling });
  return (
    <Card flush title={t('activity.changes')}>
      <QueryView query={entries}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState icon={ScrollText} title={t('audit.empty')} />
          ) : (
            <Box as="ul" px="4" pt="3">
              {data.map((entry) => (
                <AuditEntryItem key={entry.id} entry={entry} />
              ))}
            </Box>
          )
        }
      </QueryView>
    </Card>
  );
}
