import type { Device } from '@patchbay/shared-api';
import { Badge, Flex, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceFeatures({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  return (
    <Flex align="center" wrap="wrap" gap="1" py="1">
      {device.auto_provision && <Span color="fg.muted">{t('device.autoProvision')}</Span>}
      {device.byod && <Badge>{t('field.byod')}</Badge>}
      {device.labels.map(({ label, color }, index) => (
        <Badge key={index} dot={color}>
          {label}
        </Badge>
      ))}
    </Flex>
  );
}
