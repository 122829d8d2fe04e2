import { Problem } from '../../core/http/Problem';
import type { Carrier } from './Carrier';

const notConfigured = (consequence: string): string => `A carrier is not configured, so ${consequence}.`;

const refuseSale = (): Promise<never> =>
  Promise.reject(new Problem(503, notConfigured('numbers cannot be searched for or bought')));

/** Stands in where no carrier is configured, and says so to whatever needs one. */
export const noCarrier: Carrier = {
  simulated: false,
  search: refuseSale,
  rateCenters: refuseSale,
  offerFor: refuseSale,
  order: refuseSale,
  release: async () => ({ status: 'refused', reason: notConfigured('the number is not released') }),
  setEmergencyAddress: async () => ({
    status: 'refused',
    reason: notConfigured('the address is not registered'),
  }),
};
