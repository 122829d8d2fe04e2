import { everyRow, listDevices, listLines } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Card, EmptyState, Page, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Router } from 'lucide-react';
import type { ReactElement } from 'react';
import { CardList } from '../CardList';
import { useTexts } from '../texts';
import { DeviceCard } from './DeviceCard';

export function MyDevicesPage(): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const devices = useQuery(everyRow(listDevices, { embed: ['ports'], sort: 'created_at' }));
  const lines = useQuery(everyRow(listLines, {})).data?.data;
  const count = devices.data?.total;
  return (
    <Page title={t('devices.title')} description={count ? t('devices.count', { count }) : undefined}>
      <QueryView query={devices}>
        {(page) =>
          page.total === 0 ? (
            <Card>
              <EmptyState
                icon={Router}
                title={t('devices.empty')}
                description={t('devices.emptyHint', { provider })}
              />
            </Card>
          ) : (
            <CardList label={t('devices.title')} page={page}>
              {(device) => <DeviceCard device={device} lines={lines} />}
            </CardList>
          )
        }
      </QueryView>
    </Page>
  );
}
