import { mutation, query, type DataOf } from './operations';

export type CarrierSettings = DataOf<typeof getCarrier>;
export type CarrierConnection = Awaited<ReturnType<typeof checkCarrierKey.mutationFn>>['connections'][number];

/** What is for sale follows the account, and removing it fails the orders that are open. */
const writes = [
  'carrier_accounts',
  'number_inventory',
  'rate_centers',
  'phone_numbers',
  'port_orders',
] as const;

export const getCarrier = query('/v2/partner/carrier', { reads: ['carrier_accounts'] });
export const getSwitchStatus = query('/v2/partner/switch', { reads: ['carrier_accounts'] });
export const saveCarrier = mutation('put', '/v2/partner/carrier', { writes });
export const removeCarrier = mutation('delete', '/v2/partner/carrier', { writes });
export const getCarrierRemovalImpact = query('/v2/partner/carrier/impact/delete', { reads: [] });
export const checkCarrierKey = mutation('post', '/v2/partner/carrier/check', { writes: [] });
export const syncCarrierNumbers = mutation('post', '/v2/partner/carrier/sync', {
  writes: ['carrier_accounts', 'phone_numbers'],
});
