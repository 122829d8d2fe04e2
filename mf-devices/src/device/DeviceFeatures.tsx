import type { Device } from '@patchbay/shared-api';
import { Badge, Flex } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceFeatures({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  return (
    <Flex wrap="wrap" gap="1" py="1">
      {device.auto_provision && <Badge>{t('device.autoProvision')}</Badge>}
      {device.byod && <Badge tone="accent">{t('field.byod')}</Badge>}
      {device.labels.map(({ label, color }, index) => (
        <Badge key={index} dot={color}>
          {label}
        </Badge>
      ))}
    </Flex>
  );
}
