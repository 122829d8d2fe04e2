import type { PhoneNumber } from '@patchbay/shared-api';

/** As `Austin, TX`. A toll-free number has none. */
export function localeOf({ city, state }: Pick<PhoneNumber, 'city' | 'state'>): string | null {
  return [city, state].filter(Boolean).join(', ') || null;
}
