// How a call sounds before it is answered, at either end.
import type { RingbackRegion } from '@patchbay/shared-routing';

const northAmerican = '440+480/2000,0/4000';

/** In hertz and milliseconds. */
const ringbackTones: Record<RingbackRegion, string> = {
  BR: '425/1000,0/4000',
  CA: northAmerican,
  DE: '425/1000,0/4000',
  ES: '425/1500,0/3000',
  FR: '440/1500,0/3500',
  GB: '400+450/400,0/200,400+450/400,0/2000',
  MX: '425/1000,0/4000',
  US: northAmerican,
};

export function ringbackTone(region: string): string {
  return `ring-${region.toLowerCase()}`;
}

/** For indications.conf. */
export const tones = {
  ring: northAmerican,
  ...Object.fromEntries(Object.entries(ringbackTones).map(([region, tone]) => [ringbackTone(region), tone])),
};

/** The Alert-Info that asks each brand for its second ring. A Polycom and a Cisco phone are provisioned to know theirs. */
const alerts = {
  Cisco: '<http://127.0.0.1>;info=Bellcore-r2',
  Grandstream: '<http://127.0.0.1>;info=ring2',
  Polycom: 'Bellcore-dr2',
  // Yealink's and Snom's, and the commonest among the rest.
  other: '<http://127.0.0.1/Bellcore-dr2>',
};

/** They are the dialplan's globals, since no argument of `Dial` could hold them. */
export const alertVariables = Object.fromEntries(
  Object.entries(alerts).map(([brand, header]) => [`PB_ALERT_${brand}`, header]),
);

export function alertOf(brand: string | null): string {
  return brand && Object.hasOwn(alerts, brand) ? brand : 'other';
}
