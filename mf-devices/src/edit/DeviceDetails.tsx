import type { Device } from '@patchbay/shared-api';
import { Box, Facts, formatDateTime, Stack } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { DeviceOwner } from '../assign/DeviceOwner';
import { DeviceState } from '../device/DeviceState';
import { PortList } from '../ports/PortList';
import { useTexts } from '../texts';
import { DeviceForm } from './DeviceForm';

/** What the panel and the dialog both show first. The device comes with its model and ports. */
export function DeviceDetails({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const { status, last_registered, last_network_ip, created_at } = device;
  const isLive = status !== 'deleted';
  return (
    <Stack gap="6">
      <Facts
        items={[
          { label: t('field.status'), value: <DeviceState device={device} /> },
          { label: t('field.customer'), value: isLive ? <DeviceOwner device={device} /> : null },
          { label: t('field.lastRegistered'), value: last_registered && formatDateTime(last_registered) },
          { label: t('field.ip'), value: last_network_ip },
          { label: t('field.created'), value: formatDateTime(created_at) },
        ]}
      />
      {isLive && (
        <>
          <Section title={t('field.ports')}>
            <PortList device={device} />
          </Section>
          <Section title={t('edit.settings')}>
            <DeviceForm device={device} />
          </Section>
        </>
      )}
    </Stack>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <Box as="h3" mb="3" fontWeight="semibold">
        {title}
      </Box>
      {children}
    </section>
  );
}
