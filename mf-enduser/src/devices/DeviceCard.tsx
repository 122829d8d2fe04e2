import type { Device, PhoneLine, Port } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { Badge, Box, Card, Flex, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const row = { align: 'center', gap: '3', minH: '10', px: '4' } as const;

export function DeviceCard({
  device,
  lines,
}: {
  device: Device;
  lines: PhoneLine[] | undefined;
}): ReactElement {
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
          <PortRow key={port.id} port={port} lines={lines} />
        ))}
      </Box>
    </Card>
  );
}

function PortRow({ port, lines }: { port: Port; lines: PhoneLine[] | undefined }): ReactElement {
  const t = useTexts();
  const number =
    lines?.find(({ id }) => id === port.phone_line_id)?.label ?? port.primary_number?.number_display;
  const status = t(`ports.status.${port.status}`);
  return (
    <Flex as="li" {...row} borderTopWidth="1px">
      <Span w="14" color="fg.muted">
        {t('ports.name', { number: port.port_number })}
      </Span>
      <Span flex="1" color={number ? undefined : 'fg.muted'} fontVariantNumeric="tabular-nums">
        {number ?? t(port.phone_line_id ? 'lines.noNumber' : 'ports.noLine')}
      </Span>
      {port.status === 'disabled' ? (
        <Badge tone="warning">{status}</Badge>
      ) : (
        <Span color="fg.muted">{status}</Span>
      )}
    </Flex>
  );
}
