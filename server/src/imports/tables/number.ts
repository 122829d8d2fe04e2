import { notANumber, parseNumber, parseReportedNumber, type NumberForms } from '@patchbay/shared-routing';
import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js';
import { country } from './address';
import { misread, type Cells, type Reading } from './Cells';
import type { Surroundings } from './Importer';
import { digitsAsTyped } from './readings';

export const numberFields = {
  number: {
    aliases:
      'phone number,did,did number,telephone number,tn,phone,telephone,direct number,direct dial,ddi,e164,numbers,phone numbers,dids,national number,numero,telefono',
    required: true,
    example: '(512) 555-0142',
  },
  calling_code: {
    aliases:
      'country calling code,dialing code,dial code,phone country code,phone country,country prefix,country code',
    example: '44',
    alternative: true,
  },
  area_code: { aliases: 'npa', example: '512', alternative: true },
} as const;

/** From `44`, `+44`, `0044`, `GB` or `United Kingdom`. */
export const callingCode: Reading<string> = (text) => {
  const [, digits] = /^(?:\+|00|011)? ?([1-9]\d{0,2})$/.exec(digitsAsTyped(text)) ?? [];
  if (digits) return digits;
  const region = country(text);
  if (isSupportedCountry(region)) return getCountryCallingCode(region);
  throw misread(`"${text}" has no calling code.`);
};

/** A row's number, whole or with its codes in columns of their own. `countryField` may stand in for the calling code. */
export function readNumber(
  cells: Cells,
  { isExport }: Surroundings,
  countryField = '',
): NumberForms | undefined {
  const code = cells.read(cells.has('calling_code') ? 'calling_code' : countryField, callingCode);
  const area = cells.read('area_code', digitsAsTyped) ?? '';
  return cells.require('number', (text) => {
    const typed = digitsAsTyped(text).replace(/^00(?=[1-9])/, '+');
    // Our own lists write any country's number without its plus.
    const read = isExport ? parseReportedNumber : (spelling: string) => inCountry(spelling, code);
    const forms = read(typed) ?? (area ? read(`${area} ${typed}`) : undefined);
    if (forms) return forms;
    if (code && code !== '1') throw misread(`"${text}" is not a phone number with the country code ${code}.`);
    throw misread(`"${text}" is not a phone number. ${notANumber}`);
  });
}

function inCountry(spelling: string, code: string | undefined): NumberForms | undefined {
  if (!code || spelling.startsWith('+')) return parseNumber(spelling);
  const whole = parseReportedNumber(spelling);
  return whole?.number.startsWith(code) ? whole : parseNumber(`+${code} ${spelling}`);
}
