import { buyNumber, type PhoneNumber } from '@patchbay/shared-api';
import { Button, Dialog, toast } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { numberColumns } from '../number/numberColumns';
import { useTexts } from '../texts';
import { confirmPurchase } from './confirmPurchase';
import { OfferFinder } from './OfferFinder';
import { defaultSearch } from './offerSearch';
import { useOffers, type Offer } from './useOffers';

export interface BuyNumberDialogProps {
  /** Not called for a number that is still waiting for the carrier, as no line can take that yet. */
  onBought: (number: PhoneNumber) => void;
  onClose: () => void;
}

/** Buys one number without leaving the screen, whose address it leaves alone. */
export function BuyNumberDialog({ onBought, onClose }: BuyNumberDialogProps): ReactElement {
  const t = useTexts();
  const [search, setSearch] = useState(defaultSearch);
  const offers = useOffers(search, setSearch);
  const purchase = useMutation({
    ...buyNumber,
    onSuccess: (bought) => {
      if (bought.status === 'pending') {
        const description = t('buy.pending', { number: bought.number_display });
        toast.success(t('buy.ordered'), { description, durationMs: 10_000 });
      } else {
        toast.success(t('buy.done'));
        onBought(bought);
      }
      onClose();
    },
    onError: (error) => toast.error(error),
  });

  const buy = async (offer: Offer): Promise<void> => {
    if (await confirmPurchase(t, [offer])) purchase.mutate({ body: { phone_number: offer.phone_number } });
  };
  const action: Column<Offer> = {
    header: t('buy.action'),
    align: 'end',
    cell: (offer) => {
      const isBeingBought = purchase.isPending && purchase.variables.body.phone_number === offer.phone_number;
      return (
        <Button
          writes
          size="sm"
          aria-label={t('buy.actionFor', { number: offer.number_display })}
          busy={isBeingBought}
          disabled={purchase.isPending && !isBeingBought}
          onClick={() => void buy(offer)}
        >
          {t('buy.action')}
        </Button>
      );
    },
  };

  const { number, locale, rateCenter, type } = numberColumns(t);
  return (
    <Dialog size="lg" title={t('picker.buy')} onClose={onClose}>
      <OfferFinder
        offers={offers}
        columns={[number, { ...locale, hideBelow: 'md' }, rateCenter, type, action]}
      />
    </Dialog>
  );
}
