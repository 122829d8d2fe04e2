import { formatDateTime } from '@patchbay/shared-ui/core';
import en from '../locales/en.json';
import type { Texts } from '../texts';

function hasLabel(field: string): field is keyof typeof en.imports.fields {
  return Object.hasOwn(en.imports.fields, field);
}

/** A newer server may know a field that this release does not. */
export function fieldLabel(t: Texts, field: string): string {
  return hasLabel(field) ? t(`imports.fields.${field}`) : field;
}

const wordedFields = ['type', 'customer_type', 'portal_access', 'byod', 'auto_provision', 'ported_in'];

function hasWord(value: string): value is keyof typeof en.imports.values {
  return Object.hasOwn(en.imports.values, value);
}

/** Undefined for an empty value. */
export function showValue(t: Texts, field: string, value: string | undefined): string | undefined {
  if (!value) return undefined;
  if (field === 'start_time') return formatDateTime(value);
  return wordedFields.includes(field) && hasWord(value) ? t(`imports.values.${value}`) : value;
}
