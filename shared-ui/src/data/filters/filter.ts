import type { Option } from '../../core/controls/inputs';

/** The operators offered for each type of field, the usual one first. */
export const operatorsByType = {
  text: ['contains', 'not_contains', 'is', 'is_not', 'starts_with', 'not_present', 'present'],
  integer: ['is', 'lt', 'lte', 'gt', 'gte'],
  date: ['before', 'after', 'on', 'between'],
  boolean: ['is'],
  list: ['is'],
  multi: ['in', 'not_in'],
} as const;

export type Operator = (typeof operatorsByType)[keyof typeof operatorsByType][number];

/** A field that a list can be filtered by. */
export interface FilterField<Name extends string = string> {
  name: Name;
  label: string;
  type: keyof typeof operatorsByType;
  /** The choices of a `list` or `multi` field. A value with commas stands for any of its parts. */
  options?: readonly Option[];
  /** Also offers the field in the search bar. */
  inSearch?: boolean;
  /** Leaves it out of the filter box, because a link or the page's own `controls` set it. */
  chipOnly?: boolean;
}

export interface Filter {
  field: FilterField;
  operator: Operator;
  values: string[];
}

const operators: readonly Operator[] = Object.values(operatorsByType).flat();

export function valueCount(operator: Operator): number {
  if (operator === 'present' || operator === 'not_present') return 0;
  return operator === 'between' ? 2 : 1;
}

export function isComplete({ operator, values }: Filter): boolean {
  return Array.from({ length: valueCount(operator) }, (_, index) => values[index]).every((value) =>
    value?.trim(),
  );
}

/** As `operator:value`, which is how a filter is written both in the URL and to the API. */
export function encodeFilter({ field, operator, values }: Filter): string {
  if (valueCount(operator) === 0) return operator;
  // Only dates are offered `between`, and they sort as text.
  const operand = (operator === 'between' ? values.toSorted() : values).join(',').trim();
  if (field.type === 'text') return `${operator}:${operand.toLowerCase()}`;
  return `${field.type === 'list' && operand.includes(',') ? 'in' : operator}:${operand}`;
}

export function decodeFilter(field: FilterField, text: string): Filter {
  const named = operators.find(
    (name) => text.startsWith(`${name}:`) || (text === name && valueCount(name) === 0),
  );
  if (!named) return { field, operator: 'is', values: [text] };
  if (valueCount(named) === 0) return { field, operator: named, values: [] };

  const operand = text.slice(named.length + 1);
  if (named === 'in' && field.type === 'list') return { field, operator: 'is', values: [operand] };
  return {
    field,
    operator: named,
    values: ['between', 'in', 'not_in'].includes(named) ? operand.split(',') : [operand],
  };
}
