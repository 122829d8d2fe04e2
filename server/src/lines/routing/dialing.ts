import { extensionFault } from '@patchbay/shared-api/rules';
import { parseNumber } from '../../numbers/parseNumber';
import type { RoutingLine } from './directory';

/** What was dialed, without the punctuation that a softphone may send. */
export function keysOf(dialed: string): string {
  return dialed.replace(/[\s().-]/g, '');
}

/** Also after a 1, or after the 9 that people from offices dial by habit. */
export function isEmergency(keys: string): boolean {
  return /^(\+?1|9|\+)?911$/.test(keys);
}

/** 211 to 811, and the crisis line. The carrier knows where each leads. */
export function isServiceCode(keys: string): boolean {
  return /^([2-8]11|988)$/.test(keys);
}

export function isExtension(keys: string): boolean {
  return !extensionFault(keys);
}

/** The number that these keys mean on this line, with its plus. */
export function numberDialed(line: RoutingLine, keys: string): string | undefined {
  const { features, speed_dial, default_area_code, number } = line;
  if (keys.startsWith('00'))
    return features.speed_dial ? speed_dial.find(({ code }) => code === keys.slice(2))?.number : undefined;

  if (/^\d{7}$/.test(keys)) {
    const areaCode = default_area_code ?? number?.match(/^\+1(\d{3})/)?.[1];
    return features.seven_digits && areaCode ? withPlus(`+1${areaCode}${keys}`) : undefined;
  }
  // Stricter than a form is: a slip of the finger must not become a call abroad.
  if (/^1?[2-9]\d{9}$/.test(keys)) return withPlus(`+1${keys.slice(-10)}`);
  return /^(011|\+)\d+$/.test(keys) ? withPlus(keys.replace(/^011/, '+')) : undefined;
}

export function withPlus(spelling: string): string | undefined {
  const forms = parseNumber(spelling);
  return forms && `+${forms.number}`;
}
