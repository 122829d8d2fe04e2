import { listAuditEntries } from '@patchbay/shared-api';
import { Box, Button, EmptyState, Flex, formatDateTime, QueryView } from '@patchbay/shared-ui/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { paths } from '../paths';
import { useSession } from '../platform';
import { useTexts } from '../texts';
import { Change } from './Change';
import { foldChanges } from './foldChanges';
import { useAudience } from './useAudience';

/** The API's largest page. Staff go further back on the audit trail's own page. */
const longest = 1000;

export interface AuditFeedProps {
  /** Leaves out what concerns anyone else. */
  customerId?: string;
  /** How many entries it shows at first, and adds each time. */
  step?: number;
  refetchInterval?: number;
}

/** The latest entries of the audit trail, newest first. */
export function AuditFeed({ customerId, step = 20, refetchInterval }: AuditFeedProps): ReactElement {
  const t = useTexts();
  const { role } = useSession();
  const [limit, setLimit] = useState(step);
  const entries = useQuery({
    ...listAuditEntries({ limit, customer_id: customerId, ...useAudience() }),
    placeholderData: keepPreviousData,
    // Colleagues add to it too.
    staleTime: 0,
    refetchInterval,
  });

  return (
    <QueryView query={entries}>
      {({ data, total }) =>
        total === 0 ? (
          <EmptyState icon={ScrollText} title={t('audit.empty')} />
        ) : (
          <div>
            <ul>
              {foldChanges(data).map((entry) => (
                <Box as="li" key={entry.id} py="3" borderBottomWidth="1px" _first={{ pt: '0' }}>
                  <Change change={entry} />
                  <Box mt="1" color="fg.muted" fontSize="xs">
                    {formatDateTime(entry.created_at)}
                    {!customerId &&
                      entry.resource !== 'customers' &&
                      entry.customer_name &&
                      ` · ${entry.customer_name}`}
                  </Box>
                </Box>
              ))}
            </ul>
            <Flex gap="2" pt="3" wrap="wrap">
              {data.length < Math.min(total, longest) && (
                <Button
                  busy={entries.isPlaceholderData}
                  onClick={() => setLimit(Math.min(limit + step, longest))}
                >
                  {t('audit.earlier')}
                </Button>
              )}
              {role === 'staff' && (
                <Button
                  variant="ghost"
                  to={customerId ? paths.audit('customer', { customer_id: customerId }) : paths.audit()}
                >
                  {t('audit.open')}
                </Button>
              )}
            </Flex>
          </div>
        )
      }
    </QueryView>
  );
}
