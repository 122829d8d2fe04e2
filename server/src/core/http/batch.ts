import { Type, type TSchema, type TUnsafe } from 'typebox';
import { invalid } from './Problem';

const mostItems = 1000;

/** Declares a body that is a list whose items the handler checks one by one, so that a bad one stops no other. */
export function batch(items: TSchema): TUnsafe<unknown[]> {
  return Type.Unsafe<unknown[]>({ type: 'array', items, maxItems: mostItems, 'x-checked-singly': true });
}

export function isBatch(schema: TSchema): boolean {
  return 'x-checked-singly' in schema;
}

export function readBatch(body: unknown): unknown[] {
  if (Array.isArray(body) && body.length <= mostItems) return body;
  throw invalid({ body: `Must be a list of at most ${mostItems} items.` });
}
