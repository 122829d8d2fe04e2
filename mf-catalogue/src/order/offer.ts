import type { Subscription } from '@patchbay/shared-api';

/** What decides the choices that the form offers. */
export interface Offer {
  currency: string;
  held: Subscription | undefined;
}

/** What a subscription holds is offered as it was sold, even if it has been edited or archived since. */
export function heldFirst<Held extends { id: string }, OnSale extends { id: string }>(
  held: Held[],
  onSale: OnSale[],
): (Held | OnSale)[] {
  return [...held, ...onSale.filter((item) => !held.some(({ id }) => id === item.id))];
}
