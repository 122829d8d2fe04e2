import type { PortOrder } from '@patchbay/shared-api';

/** How often to read these orders again: a filed one changes by itself, and within seconds while it is being sent. */
export function refreshMs(orders: PortOrder[]): number | false {
  const filings = orders.flatMap(({ is_open, filing_status }) => (is_open && filing_status) || []);
  if (filings.length === 0) return false;
  return filings.includes('sending') || filings.includes('cancelling') ? 2000 : 60_000;
}
