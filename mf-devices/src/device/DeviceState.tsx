import type { Device } from '@patchbay/shared-api';
import { Badge } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { OnlineState } from './OnlineState';

/** Whether a device in service is online, or else why it is not in service. */
export function DeviceState({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  if (device.status !== 'enabled') return <Badge>{t(`state.${device.status}`)}</Badge>;
  return <OnlineState isOnline={device.is_registered} />;
}
