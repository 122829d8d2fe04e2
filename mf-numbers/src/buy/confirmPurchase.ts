import { confirm } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';
import type { Offer } from './useOffers';

export function confirmPurchase(t: Texts, offers: Offer[]): Promise<boolean> {
  return confirm({
    title: t('buy.title'),
    text: t('buy.confirm', { count: offers.length }),
    details: offers.map((offer) => offer.number_display).join(', '),
    confirmLabel: t('buy.action'),
  });
}
