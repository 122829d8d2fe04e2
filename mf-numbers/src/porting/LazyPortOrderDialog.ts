import { lazyOverlay } from '@patchbay/shared-ui/core';

export const LazyPortOrderDialog = lazyOverlay(
  async () => (await import('./PortOrderDialog')).PortOrderDialog,
);
