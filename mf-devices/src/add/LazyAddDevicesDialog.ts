import { lazyOverlay } from '@patchbay/shared-ui/core';

export const LazyAddDevicesDialog = lazyOverlay(
  async () => (await import('./AddDevicesDialog')).AddDevicesDialog,
);
