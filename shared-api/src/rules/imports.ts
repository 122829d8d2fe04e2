const megabyte = 2 ** 20;

/** The most that one file may hold. Call history is streamed, so only its bytes count. */
export const importLimits = {
  customers: { bytes: 10 * megabyte, rows: 10_000 },
  seats: { bytes: 10 * megabyte, rows: 10_000 },
  numbers: { bytes: 10 * megabyte, rows: 10_000 },
  devices: { bytes: 2 * megabyte, rows: 1000 },
  tax_rates: { bytes: 2 * megabyte, rows: 5000 },
  rates: { bytes: 128 * megabyte, rows: 500_000 },
  calls: { bytes: 512 * megabyte, rows: Infinity },
} as const;

export type ImportKind = keyof typeof importLimits;

/** Those that need only a file. Rates need a deck too. */
export const importKinds = [
  'customers',
  'seats',
  'numbers',
  'devices',
  'tax_rates',
  'calls',
] as const satisfies ImportKind[];

/** How to read a date such as 3/1/2026. */
export const dateOrders = ['month_first', 'day_first'] as const;
export type DateOrder = (typeof dateOrders)[number];
