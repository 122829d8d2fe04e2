// The ways in which a stored value is put into words. A field that is declared by its label alone is `plain`.
import { countryName, formatPhone, showNumber } from '@patchbay/shared-api/rules';
import type { DB } from '../core/database/tables.generated';

/** Who reads an entry, and what is known of its record. */
export interface Reading {
  locale: string;
  timeZone: string;
  say(english: string): string;
  currency: string | undefined;
  nameOf(table: string, id: string): string;
}

export interface Field {
  label: string;
  /** Is given each item of a list in turn, and never null. */
  show(value: unknown, reading: Reading): string;
  /** The other texts that `show` may say. */
  words?: string[];
  /** For one of a few values: the text of each. */
  choices?: Record<string, string>;
  /** The records that an item names, which `show` may ask the names of. */
  refersTo?(value: unknown): { table: string; id: string }[];
  /** For an object whose members each change by themselves: their labels, where they have any. */
  members?: Record<string, string>;
}

export function plain(label: string): Field {
  return {
    label,
    words: ['Yes', 'No'],
    show: (value, { say }) => (typeof value === 'boolean' ? say(value ? 'Yes' : 'No') : String(value)),
  };
}

export function choice(label: string, choices: Record<string, string>): Field {
  return {
    label,
    choices,
    words: Object.values(choices),
    show: (value, { say }) => say(choices[String(value)] ?? String(value)),
  };
}

export const onOrOff = { enabled: 'Enabled', disabled: 'Disabled' };

export function membersOf(label: string, members: Record<string, string> = {}): Field {
  return { ...plain(label), members, words: ['Yes', 'No', ...Object.values(members)] };
}

/** For an object, or a list of them. Entries outlast the shape in which they were written, so any member may be missing. */
export function described(
  label: string,
  describe: (item: Record<string, unknown>, reading: Reading) => unknown[],
  words?: string[],
): Field {
  return { label, words, show: (item, reading) => describe(Object(item), reading).filter(Boolean).join(' ') };
}

export function reference(label: string, table: keyof DB): Field {
  return {
    label,
    refersTo: (id) => (typeof id === 'string' ? [{ table, id }] : []),
    show: (id, { nameOf }) => nameOf(table, String(id)),
  };
}

/** Some numbers are stored with their plus, and some without. */
export function spellNumber(stored: unknown): string {
  const number = String(stored);
  return number.startsWith('+') ? showNumber(number) : formatPhone(number);
}

export function phone(label: string): Field {
  return { label, show: spellNumber };
}

export function spellMoney(cents: unknown, { locale, currency }: Reading): string {
  const style = currency ? ({ style: 'currency', currency } as const) : { minimumFractionDigits: 2 };
  return (Number(cents) / 100).toLocaleString(locale, style);
}

export function money(label: string): Field {
  return { label, show: spellMoney };
}

export function seconds(label: string): Field {
  return { label, show: (value) => `${value} s` };
}

export function time(label: string): Field {
  return {
    label,
    show: (value, { locale, timeZone }) =>
      new Date(String(value)).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
  };
}

export function day(label: string): Field {
  return {
    label,
    show: (value, { locale }) =>
      new Date(String(value)).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
  };
}

export function country(label: string): Field {
  return { label, show: (code, { locale }) => countryName(String(code), locale) };
}

export function language(label: string): Field {
  return choice(label, { en: 'English', es: 'Spanish' });
}

/** For what means nothing to a reader, such as a file's id. */
export function changedOnly(label: string): Field {
  return { label, show: () => '' };
}

export const labels = described('Labels', ({ label }) => [label]);
