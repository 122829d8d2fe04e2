import type { Device, Port } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { Badge, Box, Card, Flex, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = { enabled: 'success', disabled: 'warning', available: 'neutral' } as const;
const row = { align: 'center', gap: '3', minH: '10', px: '4' } as const;

export function DeviceCard({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  return (
    <Card
      flush
      title={t('devices.name', { brand: device.brand_name, model: device.model_name })}
      actions={
        device.is_registered && (
          <Badge dot tone="success">
            {t('devices.online')}
          </Badge>
        )
      }
    >
      <Flex {...row} bg="bg.subtle">
        <Span w="14" color="fg.muted">
          {t('devices.mac')}
        </Span>
        <Span fontFamily="mono">{formatMac(device.mac)}</Span>
      </Flex>
      <Box as="ul" aria-label={t('ports.label')}>
        {device.ports?.map((port) => (
          <PortRow key={port.id} port={port} />
        ))}
      </Box>
    </Card>
  );
}

function PortRow({ port }: { port: Port }): ReactElement {
  const t = useTexts();
  const number = port.primary_number?.number_display;
  return (
    <Flex as="li" {...row} borderTopWidth="1px">
      <Span w="14" color="fg.muted">
        {t('ports.name', { number: port.port_number })}
      </Span>
      <Span flex="1" color={number ? undefined : 'fg.muted'} fontVariantNumeric="tabular-nums">
        {number ?? t(port.phone_line_id ? 'lines.noNumber' : 'ports.noLine')}
      </Span>
      <Badge tone={tones[port.status]}>{t(`ports.status.${port.status}`)}</Badge>
    </Flex>
  );
}
