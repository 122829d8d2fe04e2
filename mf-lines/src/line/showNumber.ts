import { formatPhone } from '@patchbay/shared-api/rules';

/** A stored outside number as people write it. Any but a North American one keeps its plus. */
export function showNumber(number: string | null): string {
  return number?.startsWith('+1') ? formatPhone(number.slice(1)) : (number ?? '');
}
