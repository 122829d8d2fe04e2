import type { Language } from './languages';
import { translateMessage } from './translate';

/** The fields of the API that hold the server's own sentences, as against a user's. */
const messageFields = new Set([
  'cnam_error',
  'detail',
  'e911_error',
  'error',
  'failure_reason',
  'filing_error',
  'message',
  'notices',
  'order_error',
  'reason',
]);

/** A copy of an answer or a problem document, with its messages in another language. */
export function translateAnswer(answer: unknown, language: Language): unknown {
  if (Array.isArray(answer)) return answer.map((item) => translateAnswer(item, language));
  if (!isPlainObject(answer)) return answer;

  const say = (value: unknown): unknown => {
    if (typeof value === 'string') return translateMessage(value, language);
    return Array.isArray(value) ? value.map(say) : translateAnswer(value, language);
  };
  const copy = mapValues(answer, (value, field) =>
    messageFields.has(field) ? say(value) : translateAnswer(value, language),
  );
  if (typeof answer.detail !== 'string' || !isPlainObject(answer.errors)) return copy;

  // The detail of a 422 only lists its errors, each after its field's name.
  const errors = mapValues(answer.errors, say);
  return { ...copy, errors, ...(answer.detail === listed(answer.errors) && { detail: listed(errors) }) };
}

function listed(errors: Record<string, unknown>): string {
  return Object.entries(errors)
    .map(([field, message]) => `${field}: ${message}`)
    .join(' ');
}

function mapValues(
  record: Record<string, unknown>,
  change: (value: unknown, field: string) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([field, value]) => [field, change(value, field)]));
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}
