import { getIn, setIn, type FormikValues } from 'formik';
import isEqual from 'react-fast-compare';

export interface Clash {
  /** The field's path in the form's values. */
  name: string;
  theirs: unknown;
}

/** The fields of `after` that differ from those of `before`. */
export function changesBetween<Body extends object>(before: Body, after: Body): Partial<Body> {
  const changes: Partial<Body> = {};
  for (const field in after) {
    if (after[field] !== undefined && !isEqual(before[field], after[field])) changes[field] = after[field];
  }
  return changes;
}

/**
 * Brings what they changed since `base` into `mine`. Where both changed a field, each differently, mine stays
 * and the field is a clash. A list is one field.
 */
export function merge<Values extends FormikValues>(
  base: Values,
  mine: Values,
  theirs: Values,
): { values: Values; clashes: Clash[] } {
  let values = mine;
  const clashes: Clash[] = [];
  for (const name of changedPaths(base, theirs)) {
    const [original, own, other]: unknown[] = [base, mine, theirs].map((side) => getIn(side, name));
    if (isEqual(own, original)) values = setIn(values, name, other);
    else if (!isEqual(own, other)) clashes.push({ name, theirs: other });
  }
  return { values, clashes };
}

function changedPaths(before: FormikValues, after: FormikValues): string[] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    if (isEqual(before[key], after[key])) return [];
    if (!isGroup(before[key]) || !isGroup(after[key])) return [key];
    return changedPaths(before[key], after[key]).map((path) => `${key}.${path}`);
  });
}

function isGroup(value: unknown): value is FormikValues {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
