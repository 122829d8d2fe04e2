// What keeps a stolen phone or password from running up a bill. A switch asks again as it comes to each step.
import { forwardsPerPath } from '@patchbay/shared-api/rules';
import type { InternationalPolicy, LiveState, RoutingCustomer, RoutingLine } from '../directory';
import { countryOf, isInternational, isPremium, isSatellite } from '../numbers/tariffs';
import type { Bar } from '../plan';

/** Who makes a call or passes one on, and pays for that: a line, or for a number, schedule, menu or group its customer. */
export interface Sender {
  customer: RoutingCustomer;
  line: RoutingLine | null;
}

export interface Permissions {
  international_calling: boolean;
  premium_calling: boolean;
}

/** Only staff set up where a customer's own calls go, so those need no switch of their own. */
const ofCustomer: Permissions = { international_calling: true, premium_calling: false };

export function senderOf(line: RoutingLine): Sender {
  return { customer: line.customer, line };
}

/** A trunk carries as many calls as it has paths. Any other line carries a second one only by a feature. */
export function hasFreePath(
  live: LiveState,
  line: RoutingLine,
  feature: 'call_waiting' | 'three_way_calling',
): boolean {
  const extra = line.mode !== 'sip_trunk' && line.features[feature] ? 1 : 0;
  return live.calls(line.id) < line.call_paths + extra;
}

export function hasFreeForward(live: LiveState, { customer, line }: Sender): boolean {
  return live.forwards(line?.id ?? customer.id) < forwardsPerPath * (line?.call_paths ?? 1);
}

export function isCapReached(live: LiveState, customer: RoutingCustomer): boolean {
  return live.internationalSeconds(customer) >= customer.international.daily_minutes * 60;
}

/** Which permission is lacking to call a number, however the call comes about. A short code needs none. */
export function missingPermission(
  { international_calling, premium_calling }: Permissions,
  { countries, satellite }: InternationalPolicy,
  number: string,
): Exclude<Bar, 'daily_cap'> | undefined {
  if (!number.startsWith('+')) return undefined;
  if (!premium_calling && isPremium(number)) return 'premium';
  if (!isInternational(number)) return undefined;
  if (!international_calling) return 'international';
  const isListed = isSatellite(number) ? satellite : (countries?.includes(countryOf(number)) ?? true);
  return isListed ? undefined : 'country';
}

/** Why a number cannot be called now. */
export function barTo(live: LiveState, { customer, line }: Sender, number: string): Bar | undefined {
  const isCapped = (): boolean =>
    number.startsWith('+') && isInternational(number) && isCapReached(live, customer);
  return (
    missingPermission(line ?? ofCustomer, customer.international, number) ??
    (isCapped() ? 'daily_cap' : undefined)
  );
}
