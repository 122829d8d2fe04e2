import { lazyOverlay } from '@patchbay/shared-ui/core';

export const ChargeDialog = lazyOverlay(async () => (await import('./ChargeDialog')).ChargeDialog);
export const CreditDialog = lazyOverlay(async () => (await import('./CreditDialog')).CreditDialog);
export const RunDialog = lazyOverlay(async () => (await import('./RunDialog')).RunDialog);
