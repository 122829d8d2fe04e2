import { Problem } from '../../core/http/Problem';
import type { Carrier } from './Carrier';

/** Stands in for a carrier that cannot be called, and tells whatever needs one why. */
export function missingCarrier(cause: string): Carrier {
  const refuseSale = (): Promise<never> =>
    Promise.reject(new Problem(503, `${cause}, so numbers cannot be searched for or bought.`));
  return {
    simulated: false,
    unsupportedFilters: [],
    confirmOwned: () =>
      Promise.reject(
        new Problem(503, `${cause}, so it cannot confirm numbers. The operator can vouch for them.`),
      ),
    search: refuseSale,
    rateCenters: refuseSale,
    offerFor: refuseSale,
    order: refuseSale,
    release: async () => ({ status: 'refused', reason: `${cause}, so the number is not released.` }),
    setEmergencyAddress: async () => ({
      status: 'refused',
      reason: `${cause}, so the address is not registered.`,
    }),
  };
}

export const noCarrier = missingCarrier('A carrier is not configured');
