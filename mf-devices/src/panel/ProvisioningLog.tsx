import { listProvisioningRequests } from '@patchbay/shared-api';
import { EmptyState, formatDateTime, QueryView, Span } from '@patchbay/shared-ui/core';
import { DataTable } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const mostShown = 15;
const userAgentLength = 50;

export function ProvisioningLog({ deviceId }: { deviceId: string }): ReactElement {
  const t = useTexts();
  const log = useQuery(listProvisioningRequests({ device_id: deviceId, limit: mostShown }));
  return (
    <QueryView query={log}>
      {({ data }) =>
        data.length === 0 ? (
          <EmptyState icon={ScrollText} title={t('log.empty')} />
        ) : (
          <DataTable
            label={t('log.title')}
            rows={data}
            columns={[
              { header: t('log.time'), muted: true, cell: (request) => formatDateTime(request.created_at) },
              {
                header: t('log.file'),
                cell: ({ file, served }) =>
                  file && (
                    <Span whiteSpace="normal" overflowWrap="anywhere">
                      {served ? file : t('log.notServed', { file })}
                    </Span>
                  ),
              },
              { header: t('field.ip'), cell: (request) => request.ip_address },
              {
                header: t('log.userAgent'),
                cell: ({ user_agent }) =>
                  user_agent && (
                    <Span title={user_agent} whiteSpace="normal" overflowWrap="anywhere">
                      {user_agent.slice(0, userAgentLength)}
                      {user_agent.length > userAgentLength && '…'}
                    </Span>
                  ),
              },
            ]}
          />
        )
      }
    </QueryView>
  );
}
