import { invalid } from '../http/Problem';
import { idPattern } from '../schema';
import type { Field, FieldKind } from './fields';

const presence = ['present', 'not_present'] as const;
const equality = ['is', 'is_not'] as const;
const membership = ['in', 'not_in'] as const;
const comparison = ['lt', 'lte', 'gt', 'gte', 'between'] as const;

export const operatorsByKind = {
  text: [...equality, ...membership, 'contains', 'not_contains', 'starts_with', ...presence],
  choice: [...equality, ...membership, ...presence],
  id: [...equality, ...membership, ...presence],
  number: [...equality, ...membership, ...comparison, ...presence],
  boolean: [...equality, ...presence],
  time: [...equality, 'on', 'before', 'after', ...comparison, ...presence],
} as const satisfies Record<FieldKind, readonly string[]>;

export type Operator = (typeof operatorsByKind)[FieldKind][number];

export interface Filter {
  field: Field;
  operator: Operator;
  values: string[];
}

const operators: Operator[] = Object.values(operatorsByKind).flat();

/** Reads `operator:value`. Only a known operator splits off, so a bare MAC or time keeps its colons. */
export function parseFilter(field: Field, text: string): Filter {
  const refuse = (message: string): never => {
    throw invalid({ [field.name]: message });
  };

  const named = operators.find(
    (name) => text.startsWith(`${name}:`) || (text === name && takesNoValue(name)),
  );
  const operator = named ?? 'is';
  const offered: readonly Operator[] = operatorsByKind[field.kind];
  if (!offered.includes(operator)) refuse(`"${operator}" does not apply here. Use: ${offered.join(', ')}.`);

  const operand = named ? text.slice(named.length + 1) : text;
  if (takesNoValue(operator)) {
    if (operand !== '') refuse(`"${operator}" takes no value.`);
    return { field, operator, values: [] };
  }

  const values = ['in', 'not_in', 'between'].includes(operator) ? operand.split(',') : [operand];
  if (operator === 'between' && values.length !== 2) refuse('"between" takes two values, as in between:1,9.');
  for (const value of values) {
    const expected = expectation(field, value);
    if (expected) refuse(value === '' ? `"${operator}" needs a value.` : `"${value}" is not ${expected}.`);
  }
  return { field, operator, values };
}

function takesNoValue(operator: Operator): boolean {
  return operator === 'present' || operator === 'not_present';
}

/** What the value should have been, if it is not that. */
function expectation({ kind, choices }: Field, value: string): string | false {
  switch (kind) {
    case 'text':
      return value === '' && 'text';
    case 'choice':
      return (
        !choices.some((choice) => choice.toLowerCase() === value.toLowerCase()) &&
        `one of: ${choices.join(', ')}`
      );
    case 'id':
      return !idPattern.test(value) && 'an id';
    case 'number':
      return !/^-?\d{1,15}(\.\d{1,6})?$/.test(value) && 'a number';
    case 'boolean':
      return !/^(true|false)$/i.test(value) && 'true or false';
    case 'time':
      return !isDateOrTime(value) && 'a date (YYYY-MM-DD) or an ISO 8601 time with its zone';
  }
}

function isDateOrTime(value: string): boolean {
  const date = /^([1-9]\d{3}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[+-](0\d|1[0-4]):\d\d))?$/.exec(
    value,
  )?.[1];
  // Date reads 30 February as a day in March, which the round trip shows up.
  return (
    date !== undefined && !Number.isNaN(Date.parse(value)) && new Date(date).toISOString().startsWith(date)
  );
}
