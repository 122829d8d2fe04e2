import { lazyOverlay } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useDevicePanel } from './useDevicePanel';

const LazyDevicePanel = lazyOverlay(async () => (await import('./DevicePanel')).DevicePanel);

/** The panel of the device that the URL names, if it names one. */
export function DevicePanelOutlet(): ReactNode {
  const { deviceId, open, close } = useDevicePanel();
  return deviceId && <LazyDevicePanel key={deviceId} deviceId={deviceId} onOpen={open} onClose={close} />;
}
