import { lazyOverlay } from '@patchbay/shared-ui/core';

export const RateDialog = lazyOverlay(async () => (await import('./RateDialog')).RateDialog);
export const ExemptionDialog = lazyOverlay(async () => (await import('./ExemptionDialog')).ExemptionDialog);
