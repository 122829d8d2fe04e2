import type { PhoneNumber } from '@patchbay/shared-api';

/** Calls reach it here, or would if it were not suspended. */
export function isInService({ status, type }: PhoneNumber): boolean {
  return (status === 'enabled' || status === 'disabled') && type !== 'external';
}

export function isAssignable(number: PhoneNumber): boolean {
  return isInService(number) || number.is_available;
}

/** A port waits for staff, and for days, so it is not worth polling for. */
export function awaitsCarrier({ status, e911_status, cnam_status, port_order_id }: PhoneNumber): boolean {
  return (status === 'pending' && !port_order_id) || e911_status === 'pending' || cnam_status === 'pending';
}

/** Proof would change something for it. A number that is still on its way, or gone, takes no calls either way. */
export function awaitsProof({ is_proven, status }: PhoneNumber): boolean {
  return !is_proven && ['reseller_inventory', 'enabled', 'disabled'].includes(status);
}
