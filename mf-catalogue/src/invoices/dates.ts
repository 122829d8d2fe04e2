import type { Invoice } from '@patchbay/shared-api';
import { formatDay, viewerLocale } from '@patchbay/shared-ui/core';

/** As the invoice's own document has it: the day that it was where the customer is. */
export function invoiceDay(time: string | null, { bill_to }: Pick<Invoice, 'bill_to'>): string | null {
  return time && formatDay(new Date(time).toLocaleDateString('sv-SE', { timeZone: bill_to.timezone }));
}

export function periodOf({ period_start, period_end, month }: Invoice['lines'][number]): string | undefined {
  if (month)
    return new Date(month).toLocaleDateString(viewerLocale(), {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
  return period_start && period_end ? `${formatDay(period_start)} – ${formatDay(period_end)}` : undefined;
}
