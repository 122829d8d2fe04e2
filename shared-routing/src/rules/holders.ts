import type { Directory, HeldNumber } from '../directory';

/** Where a reseller's call to a number leads. Undefined for another carrier's number, and another reseller's claim. */
export function holderFor(directory: Directory, number: string, partnerId: string): HeldNumber | undefined {
  const holders = directory.holders(number);
  return (
    holders.find(({ is_proven }) => is_proven) ?? holders.find(({ partner_id }) => partner_id === partnerId)
  );
}

/**
 * Where a call from the carrier leads. `trunkOf` is the reseller whose own trunk it is known to have come by. Such a call
 * reaches that reseller's claims, but nobody else's numbers, or the reseller could show them any caller id.
 */
export function holderFromOutside(
  directory: Directory,
  number: string,
  trunkOf?: string,
): HeldNumber | undefined {
  const holders = directory.holders(number);
  if (trunkOf) return holders.find(({ partner_id }) => partner_id === trunkOf);
  return (
    holders.find(({ is_proven }) => is_proven) ??
    holders.find(({ takes_outside_calls }) => takes_outside_calls)
  );
}
