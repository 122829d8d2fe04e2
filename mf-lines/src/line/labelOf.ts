import type { PhoneLine } from '@patchbay/shared-api';
import type { Texts } from '../texts';

export function labelOf(t: Texts, { label }: Pick<PhoneLine, 'label'>): string {
  return label ?? t('outboundOnly');
}
