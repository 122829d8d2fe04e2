// What a call to a number costs, as far as its digits tell. Each takes a number with its plus.
import { domesticCountries } from '@patchbay/shared-api/rules';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';

/** Pay-per-call, carriers' own services, Canada's non-geographic codes, and the 5XX ones in use or in reserve. */
const premiumAreaCode =
  /^\+1(900|976|700|6(00|22|33|44|55|77|88)|5(00|2[1-9]|3[2358]|4[2-79]|5[0234568]|6[69]|7[78]|8[89]))/;

const premiumExchange = /^\+1\d{3}976/;

export function isTollFree(number: string): boolean {
  return /^\+18(00|33|44|55|66|77|88)\d{7}$/.test(number);
}

export function isInternational(number: string): boolean {
  if (premiumAreaCode.test(number) || isTollFree(number)) return false;
  return !domesticCountries.includes(parsePhoneNumberFromString(number)?.country ?? '');
}

/** Whoever has such a number sets its price, and may get a share of it. */
export function isPremium(number: string): boolean {
  if (isTollFree(number)) return false;
  if (premiumAreaCode.test(number) || premiumExchange.test(number)) return true;
  const type = parsePhoneNumberFromString(number)?.getType();
  return type === 'PREMIUM_RATE' || type === 'PERSONAL_NUMBER';
}

/** Satellite phones, ships, aircraft and the other networks whose code is no country's. */
export function isSatellite(number: string): boolean {
  return parsePhoneNumberFromString(number)?.isNonGeographic() ?? false;
}

/** `ZZ` if the digits do not tell. A range that is not known counts as that of the first country with its code. */
export function countryOf(number: string): string {
  const parsed = parsePhoneNumberFromString(number);
  return parsed?.country ?? parsed?.getPossibleCountries()[0] ?? 'ZZ';
}

/** A premium number abroad is `international`, which is what the watch for fraud counts. */
export function costTypeOf(number: string): 'local' | 'tollfree' | 'international' | 'premium' {
  if (isTollFree(number)) return 'tollfree';
  if (isInternational(number)) return 'international';
  return isPremium(number) ? 'premium' : 'local';
}
