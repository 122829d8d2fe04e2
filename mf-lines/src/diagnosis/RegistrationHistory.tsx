import type { DataOf, listRegistrations } from '@patchbay/shared-api';
import { registrationDays } from '@patchbay/shared-api/rules';
import { Badge, EmptyState, formatDateTime, Text } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type History = UseQueryResult<DataOf<typeof listRegistrations>>;

export function RegistrationHistory({ query }: { query: History }): ReactElement {
  const t = useTexts();
  return (
    <TableCard
      title={t('history.title')}
      query={query}
      columns={[
        { header: t('history.time'), cell: ({ created_at }) => formatDateTime(created_at) },
        {
          header: t('history.phone'),
          cell: ({ phone_name, user_agent, ip_address }) => (
            <>
              {phone_name ?? user_agent}
              <Text fontSize="xs" color="fg.muted">
                {ip_address}
              </Text>
            </>
          ),
        },
        {
          header: t('history.state'),
          cell: ({ is_online }) => (
            <Badge tone={is_online ? 'success' : 'warning'}>
              {t(is_online ? 'history.online' : 'history.offline')}
            </Badge>
          ),
        },
      ]}
      empty={<EmptyState title={t('history.empty', { days: registrationDays })} />}
    />
  );
}
