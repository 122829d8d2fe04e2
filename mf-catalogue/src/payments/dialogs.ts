import { lazyOverlay } from '@patchbay/shared-ui/core';

export const PaymentDialog = lazyOverlay(async () => (await import('./PaymentDialog')).PaymentDialog);
export const RefundDialog = lazyOverlay(async () => (await import('./RefundDialog')).RefundDialog);
