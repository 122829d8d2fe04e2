import { viewerLocale } from '@patchbay/shared-ui/core';

/** A decimal in units of the currency, with the fractions of a cent that it has. */
export function formatPrice(amount: string, currency: string): string {
  return Number(amount).toLocaleString(viewerLocale(), {
    style: 'currency',
    currency,
    maximumFractionDigits: 10,
  });
}
