import { cleanNumber, extensionFault } from '@patchbay/shared-api/rules';
import { parseReportedNumber } from '../numbers/parseNumber';
import type { RoutingLine } from '../directory';

/** What was dialed, without the punctuation that a softphone may send. */
export function keysOf(dialed: string): string {
  return cleanNumber(dialed).replace(/[\s().-]/g, '');
}

/** 211 to 811. The carrier knows where each leads. */
export function isServiceCode(keys: string): boolean {
  return /^[2-8]11$/.test(keys);
}

/** One that only begins like an emergency code can no longer be made, but may exist, and is reached if it is dialed whole. */
export function isExtension(keys: string): boolean {
  const fault = extensionFault(keys);
  return !fault || (fault === 'emergency' && !/^([19]?911|933|988)$/.test(keys));
}

/** The number that these keys mean on this line, with its plus. */
export function numberDialed(line: RoutingLine, keys: string): string | undefined {
  const { features, speed_dial, default_area_code, number, location } = line;
  if (keys.startsWith('00'))
    return features.speed_dial ? speed_dial.find(({ code }) => code === keys.slice(2))?.number : undefined;

  if (/^\d{7}$/.test(keys)) {
    const areaCode = default_area_code ?? (number ?? location?.number)?.match(/^\+1(\d{3})/)?.[1];
    return features.seven_digits && areaCode ? withPlus(`+1${areaCode}${keys}`) : undefined;
  }
  // Stricter than a form is: a slip of the finger must not become a call abroad.
  if (/^1?[2-9]\d{9}$/.test(keys)) return withPlus(`+1${keys.slice(-10)}`);
  return /^(011|\+)\d+$/.test(keys) ? withPlus(keys.replace(/^011/, '+')) : undefined;
}

export function withPlus(spelling: string): string | undefined {
  const forms = parseReportedNumber(spelling);
  return forms && `+${forms.number}`;
}
