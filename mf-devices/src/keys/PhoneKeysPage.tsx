import { everyRow, listDevices, listLines, type Device } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import {
  Card,
  EmptyState,
  Labelled,
  Page,
  QueryView,
  Select,
  Stack,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Router } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { KeysTab } from './KeysTab';

/** Where an office's administrator lays out the keys of its phones. Staff do that on a device's panel. */
export function PhoneKeysPage(): ReactElement {
  const t = useTexts();
  const customerId = useSession().user.entity_id;
  const [chosenId, choose] = useSearchParam('device');
  const devices = useQuery(everyRow(listDevices, { office: true, sort: 'mac' }));
  const lines = useQuery(everyRow(listLines, { office: true, embed: ['ports'] })).data?.data ?? [];

  const labelOf = ({ id, model_name, mac }: Device): string => {
    const user = lines.find(({ ports }) => ports?.some(({ device_id }) => device_id === id));
    return `${user?.label ?? formatMac(mac)} (${model_name})`;
  };

  return (
    <Page narrow title={t('keys.title')}>
      <QueryView query={devices}>
        {({ data }) => {
          const device = data.find(({ id }) => id === chosenId) ?? data[0];
          if (!device) return <EmptyState icon={Router} title={t('keys.noPhones')} />;
          return (
            <Stack gap="4">
              <Labelled label={t('keys.phone')}>
                {(control) => (
                  <Select
                    {...control}
                    value={device.id}
                    options={data.map((each) => ({ value: each.id, label: labelOf(each) }))}
                    onChange={({ target }) => choose(target.value)}
                  />
                )}
              </Labelled>
              <Card>
                <KeysTab key={device.id} device={device} customerId={customerId} />
              </Card>
            </Stack>
          );
        }}
      </QueryView>
    </Page>
  );
}
