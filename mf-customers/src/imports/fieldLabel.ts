import { formatDateTime } from '@patchbay/shared-ui/core';
import en from './locales/en.json';
import type { Texts } from './texts';

function hasLabel(field: string): field is keyof typeof en.fields {
  return Object.hasOwn(en.fields, field);
}

/** A newer server may know a field that this release does not. */
export function fieldLabel(t: Texts, field: string): string {
  return hasLabel(field) ? t(`fields.${field}`) : field;
}

const wordedFields = ['type', 'customer_type', 'portal_access', 'byod', 'auto_provision', 'ported_in'];

function hasWord(value: string): value is keyof typeof en.values {
  return Object.hasOwn(en.values, value);
}

/** Undefined for an empty value. */
export function showValue(t: Texts, field: string, value: string | undefined): string | undefined {
  if (!value) return undefined;
  if (field === 'start_time') return formatDateTime(value);
  return wordedFields.includes(field) && hasWord(value) ? t(`values.${value}`) : value;
}
