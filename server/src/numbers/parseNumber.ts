import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { isTollFree } from './tariffs';

export interface NumberForms {
  /** E.164 digits without the plus. */
  number: string;
  /** `(512) 555-0142` in North America, and `+44 20 7946 0123` elsewhere. */
  number_display: string;
  /** The digits after the country code. */
  number_national: string;
}

/** Reads a number in any usual spelling. Without a plus it is North American, if it can be. */
export function parseNumber(text: string): NumberForms | undefined {
  const spelling = text.trim();
  const parsed = [spelling, `+${spelling}`]
    .map((candidate) => parsePhoneNumberFromString(candidate, { defaultCountry: 'US', extract: false }))
    .find((candidate) => candidate?.isPossible() && !candidate.ext);
  if (!parsed) return undefined;

  const isNorthAmerican = parsed.countryCallingCode === '1';
  // Canada has seven-digit service numbers, which would let a number without its area code through.
  if (isNorthAmerican && parsed.nationalNumber.length !== 10) return undefined;
  return {
    number: parsed.number.slice(1),
    number_display: isNorthAmerican ? parsed.formatNational() : parsed.formatInternational(),
    number_national: parsed.nationalNumber,
  };
}

/** What a number's digits alone say of where it is. `ZZ` is the code for an unknown country. */
export function placeOf({ number, number_national }: NumberForms): {
  country: string;
  area_code: string | null;
} {
  return {
    country: parsePhoneNumberFromString(`+${number}`)?.country ?? 'ZZ',
    area_code: number.startsWith('1') ? number_national.slice(0, 3) : null,
  };
}

export function typeOf(number: string): 'local' | 'tollfree' | 'international' {
  if (!number.startsWith('1')) return 'international';
  return isTollFree(`+${number}`) ? 'tollfree' : 'local';
}

export const notANumber = 'Must be a phone number with its area code, such as (512) 555-0142.';
