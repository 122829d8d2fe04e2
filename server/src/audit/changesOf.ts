import { isDeepStrictEqual } from 'node:util';
import type { Audited, Values } from './audited';
import { plain, reference, type Field, type Reading } from './fields';

export interface Change {
  field: string;
  label: string;
  /** Both are null where only the fact of a change can be told, as of a secret. */
  before: string | null;
  after: string | null;
}

export interface Sides {
  before: Values | null;
  after: Values | null;
}

/** What `audit_change` writes in place of a secret. */
export const hidden = '[hidden]';
const owner = reference('Customer', 'customers');

/** The fields that an entry has values for. One that a later release has dropped keeps its column's name. */
export function fieldsOf({ fields }: Audited, { before, after }: Sides): [string, Field][] {
  // Whose it is goes without saying, unless that is what changed.
  const declared: Audited['fields'] = { customer_id: before && after && owner, ...fields };
  const stored = Object.keys({ ...before, ...after });
  return [...new Set([...Object.keys(declared), ...stored])]
    .filter((name) => stored.includes(name) && declared[name] !== null)
    .map((name) => [name, asField(declared[name] ?? name.replaceAll('_', ' '))]);
}

export function asField(declared: Field | string): Field {
  return typeof declared === 'string' ? plain(declared) : declared;
}

/** An entry's values in words, in the order in which their fields are declared. */
export function changesOf(record: Audited, sides: Sides, reading: Reading): Change[] {
  const isUpdate = Boolean(sides.before && sides.after);
  const inWords = (field: Field, value: unknown, side: Values | null): string | null => {
    const currency = typeof side?.currency === 'string' ? side.currency : reading.currency;
    const items = [value].flat().filter((item) => item !== null && item !== undefined && item !== hidden);
    return items.map((item) => field.show(item, { ...reading, currency })).join(', ') || null;
  };

  return fieldsOf(record, sides).flatMap(([name, field]) => {
    const [was, is] = [sides.before?.[name], sides.after?.[name]];
    const label = reading.say(field.label);
    const parts = field.members
      ? Object.keys({ ...Object(was), ...Object(is) })
          .map((member) => ({
            field: `${name}.${member}`,
            label: `${label}: ${reading.say(field.members?.[member] ?? member)}`,
            was: Object(was)[member],
            is: Object(is)[member],
          }))
          .filter((part) => !isDeepStrictEqual(part.was, part.is))
      : [{ field: name, label, was, is }];

    return parts
      .map((part) => ({
        field: part.field,
        label: part.label,
        before: inWords(field, part.was, sides.before),
        after: inWords(field, part.is, sides.after),
      }))
      .filter(({ before, after }) => isUpdate || before !== null || after !== null);
  });
}
