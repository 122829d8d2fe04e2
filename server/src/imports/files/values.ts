import { isEmail, parseMac } from '@patchbay/shared-api/rules';

const longestKey = 300;

/** An e-mail address, a MAC or a phone number: what a row is known by, and no header or title is. */
export function isKey(cell: string): boolean {
  if (cell.length > longestKey) return false;
  return (
    isEmail(cell) || parseMac(cell) !== undefined || /^\+?(\d[\s().-]*){10,}$/.test(cell.replace('(', ''))
  );
}

export function isFigure(cell: string): boolean {
  return /^\$?\d[\d.,]*[%*]?$/.test(cell);
}
