import { listChangesBeforeCall } from '@patchbay/shared-api';
import { suspectChangeDays } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import { Card, formatDateTime, QueryView, Stack, Text, useLanguage } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { describeChange } from './describeChange';

/** A call that fails today and worked last week has often met a new setting. */
export function ChangesBefore({ callId }: { callId: string }): ReactElement {
  const t = useTexts();
  const changes = useQuery(listChangesBeforeCall({ call_id: callId, language: useLanguage() }));
  const unnamed = t(useSession().role === 'staff' ? 'calls.changes.someone' : 'calls.changes.provider');
  return (
    <Card title={t('calls.changes.title')}>
      <QueryView query={changes}>
        {({ data }) =>
          data.length === 0 ? (
            <Text color="fg.muted">{t('calls.changes.none', { days: suspectChangeDays })}</Text>
          ) : (
            <Stack as="ul" gap="3">
              {data.map((change) => (
                <li key={change.id}>
                  {describeChange(t, change).map((line) => (
                    <Text key={line} overflowWrap="anywhere">
                      {line}
                    </Text>
                  ))}
                  <Text color="fg.muted" fontSize="xs">
                    {formatDateTime(change.created_at)} · {change.user_name ?? unnamed}
                  </Text>
                </li>
              ))}
            </Stack>
          )
        }
      </QueryView>
    </Card>
  );
}
