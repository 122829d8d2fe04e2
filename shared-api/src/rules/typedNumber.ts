import { formatPhone } from './display';
import { limits } from './limits';

/** Without what a copy from a phone's contacts, a web page or a word processor brings along unseen. */
export function cleanNumber(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .trim()
    .replace(/^tel:\s*/i, '');
}

/** The number at which a person is reached. Nothing dials it. */
export interface ContactPhone {
  phone: string | null;
  phone_extension: string | null;
}

const withExtension = /^([\d\s()+./-]+?)(?:[\s,;]*\(?(?:x|ext[.:=]?|extn\.?|extensi[oó]n|#|,)\s*(\d+)\)?)?$/i;

/** Undefined if the text is not one phone number, with or without an extension. No text is no phone. */
export function parseContactPhone(text: string): ContactPhone | undefined {
  const spelling = cleanNumber(text).replace(/\s+/g, ' ');
  if (!spelling) return { phone: null, phone_extension: null };
  const [, number = '', phone_extension = null] = withExtension.exec(spelling) ?? [];
  const phone = storedDigits(number);
  if (!phone || phone.length > limits.phone) return undefined;
  return (phone_extension ?? '').length > limits.phoneExtension ? undefined : { phone, phone_extension };
}

function storedDigits(number: string): string | undefined {
  const digits = number.replace('(0)', '').replace(/\D/g, '');
  if (/^1\d{10}$/.test(digits)) return digits.slice(1);
  // Ten digits alone would be shown as a North American number.
  if (/^\(?\+[2-9]/.test(number)) return digits.length === 10 ? `011${digits}` : digits;
  const hasKeysTooMany = digits.length > 10 && !digits.startsWith('0') && !/^[2-9]\d{11,}$/.test(number);
  return hasKeysTooMany ? undefined : digits;
}

/** As in `(512) 555-0188 x12`, which `parseContactPhone` reads back. */
export function showContactPhone({ phone, phone_extension }: ContactPhone): string {
  if (!phone) return '';
  return phone_extension ? `${formatPhone(phone)} x${phone_extension}` : formatPhone(phone);
}
