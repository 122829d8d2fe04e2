import { cleanNumber } from '@patchbay/shared-api/rules';
import { isValidPhoneNumber, parsePhoneNumberFromString } from 'libphonenumber-js';
import { isTollFree } from './tariffs';

export interface NumberForms {
  /** E.164 digits without the plus. */
  number: string;
  /** `(512) 555-0142` in North America, and `+44 20 7946 0123` elsewhere. */
  number_display: string;
  /** The digits after the country code. */
  number_national: string;
}

/** Too long for a slip of the finger in a North American number, or with a country's code set apart. */
const abroadWithoutPlus = /^([2-9]\d{11,}|[2-9]\d[ -]\d[\d -]+)$/;
/** An office's 9 and a North American number, which would pass for one in India. */
const afterOutsideLine = /^91[2-9]\d\d[2-9]\d{6}$/;

/** Reads a number that a person gave, in any usual spelling. A digit too many does not make it another country's. */
export function parseNumber(text: string): NumberForms | undefined {
  const spelling = cleanNumber(text);
  return formsOf(spelling) ?? (lacksOnlyItsPlus(spelling) ? formsOf(`+${spelling}`) : undefined);
}

function lacksOnlyItsPlus(spelling: string): boolean {
  return (
    abroadWithoutPlus.test(spelling) && !afterOutsideLine.test(spelling) && isValidPhoneNumber(`+${spelling}`)
  );
}

/** Reads a number that a program wrote, which may have left out the plus of any country's. */
export function parseReportedNumber(text: string): NumberForms | undefined {
  return parseNumber(text) ?? (/^\d+$/.test(text) ? formsOf(`+${text}`) : undefined);
}

function formsOf(spelling: string): NumberForms | undefined {
  const parsed = parsePhoneNumberFromString(spelling, { defaultCountry: 'US', extract: false });
  if (!parsed?.isPossible() || parsed.ext) return undefined;

  const isNorthAmerican = parsed.countryCallingCode === '1';
  // Canada has seven-digit service numbers, which would let a number without its area code through.
  if (isNorthAmerican && !/^[2-9]\d{9}$/.test(parsed.nationalNumber)) return undefined;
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
