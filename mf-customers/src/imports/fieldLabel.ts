import en from '../locales/en.json';
import type { Texts } from '../texts';

function hasLabel(field: string): field is keyof typeof en.imports.fields {
  return Object.hasOwn(en.imports.fields, field);
}

/** A newer server may know a field that this release does not. */
export function fieldLabel(t: Texts, field: string): string {
  return hasLabel(field) ? t(`imports.fields.${field}`) : field;
}
