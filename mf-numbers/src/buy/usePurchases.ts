import { buyNumber, type PhoneNumber } from '@patchbay/shared-api';
import { UnknownOutcome } from '@patchbay/shared-api/transport';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Offer } from './useOffers';

/** An offer, with the number that it became or the reason why it did not. With neither, no answer came. */
export type Purchase = Offer & { bought?: PhoneNumber; refusal?: string };

/** Orders each offer in turn, so that one refusal spoils nothing else, and refreshes the offer once at the end. */
export function usePurchases(): UseMutationResult<Purchase[], Error, Offer[]> {
  return useMutation({
    meta: buyNumber.meta,
    mutationFn: async (offers) => {
      const purchases: Purchase[] = [];
      for (const offer of offers) {
        const outcome = await buyNumber.mutationFn({ body: { phone_number: offer.phone_number } }).then(
          (bought) => ({ bought }),
          (error: Error) => (error instanceof UnknownOutcome ? {} : { refusal: error.message }),
        );
        purchases.push({ ...offer, ...outcome });
      }
      return purchases;
    },
  });
}
