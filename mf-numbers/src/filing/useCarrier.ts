import { getCarrier, type CarrierSettings } from '@patchbay/shared-api';
import { useQuery } from '@tanstack/react-query';

/** Both are unset until the reseller's carrier is known. */
export function useCarrier(): { carrier?: CarrierSettings['carrier']; canFile: boolean } {
  const carrier = useQuery(getCarrier()).data?.carrier;
  return { carrier, canFile: carrier === 'telnyx' || carrier === 'simulated' };
}
