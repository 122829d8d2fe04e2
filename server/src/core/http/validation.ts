import { isEmail, isStrongPassword } from '@patchbay/shared-api/rules';
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import type { Static, TObject, TSchema } from 'typebox';
import { idPattern } from '../schema';
import { isTimeZone } from '../timeZones';
import { invalid, type FieldErrors } from './Problem';

const deepestNesting = 16;
const mostErrorsShown = 20;

export function createAjv(options: Options = {}): Ajv {
  const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, ...options });
  addFormats(ajv, ['date', 'date-time', 'uri']);
  return ajv
    .addFormat('uuid', idPattern)
    .addFormat('email', isEmail)
    .addFormat('time-zone', isTimeZone)
    .addFormat('strong-password', isStrongPassword);
}

// A query string holds only text, so it must be coerced. A body must not be: null would become 0 or ''.
const exact = createAjv({ useDefaults: true });
const coercing = createAjv({ useDefaults: true, coerceTypes: true });

export function matcher<Value>(schema: TSchema): (value: unknown) => value is Value {
  const validator = lazily<Value>(exact, schema);
  return (value): value is Value => !unstorablePart(value, []) && validator()(value);
}

export function bodyReader<Schema extends TSchema>(schema: Schema): (body: unknown) => Static<Schema> {
  const read = reader(lazily<Static<Schema>>(exact, schema));
  return (body) => {
    if (body === undefined) throw invalid({ body: 'This call needs a JSON body.' });
    return read(body);
  };
}

/** A parameter that is declared as an array may be sent comma-separated, repeated, or both. */
export function queryReader<Schema extends TObject>(schema: Schema): (query: unknown) => Static<Schema> {
  const read = reader(lazily<Static<Schema>>(coercing, schema));
  const lists = Object.keys(schema.properties).filter((name) => isArraySchema(schema.properties[name]));
  return (query) => {
    const values: Record<string, unknown> = { ...Object(query) };
    for (const name of lists.filter((list) => list in values)) {
      values[name] = String(values[name]).split(',').filter(Boolean);
    }
    // Ajv coerces "Infinity" to a number, and then skips its bounds. Read again, it is refused as not finite.
    return read(read(values));
  };
}

export function isArraySchema(schema: TSchema | undefined): boolean {
  return schema !== undefined && 'type' in schema && schema.type === 'array';
}

/** Compiling every route's schemas up front would add to each start. */
function lazily<Value>(ajv: Ajv, schema: TSchema): () => ValidateFunction<Value> {
  let validate: ValidateFunction<Value> | undefined;
  return () => (validate ??= ajv.compile<Value>(schema));
}

function reader<Value>(validator: () => ValidateFunction<Value>): (input: unknown) => Value {
  return (input) => {
    const unstorable = unstorablePart(input, []);
    if (unstorable) throw invalid(unstorable);
    const validate = validator();
    if (validate(input)) return input;

    const errors = new Map<string, string>();
    for (const error of validate.errors?.slice(0, mostErrorsShown) ?? []) {
      // A field keeps the first of its errors, which is the most basic.
      if (!errors.has(fieldOf(error))) errors.set(fieldOf(error), messageOf(error));
    }
    throw invalid(Object.fromEntries(errors));
  };
}

/** PostgreSQL's text cannot hold a NUL, nor its JSON half of a surrogate pair. */
function unstorablePart(value: unknown, path: string[]): FieldErrors | undefined {
  const fault = (message: string): FieldErrors => ({ [path.join('.') || 'body']: message });
  if (path.length > deepestNesting) return fault('Is nested too deeply.');
  if (typeof value === 'string' && /[\0\p{Surrogate}]/u.test(value)) {
    return fault('Contains a character that cannot be stored.');
  }
  if (typeof value !== 'object' || value === null) return undefined;

  for (const [key, inner] of Object.entries(value)) {
    const innerPath = [...path, key];
    const found = unstorablePart(key, innerPath) ?? unstorablePart(inner, innerPath);
    if (found) return found;
  }
  return undefined;
}

function fieldOf({ instancePath, params }: ErrorObject): string {
  const child: unknown = params.missingProperty ?? params.additionalProperty;
  return [...instancePath.split('/'), child].filter(Boolean).join('.') || 'body';
}

const formatMessages: Record<string, string> = {
  uuid: 'Must be an id.',
  date: 'Must be a date, such as 2026-03-01.',
  email: 'Must be a valid e-mail address.',
  'time-zone': 'Must be a time zone, such as America/Chicago.',
  'strong-password': 'Must have at least 8 characters, with a letter, a digit and a special character.',
};

const typeNames: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function messageOf({ keyword, params, message = 'is not valid' }: ErrorObject): string {
  if (keyword === 'required') return 'This field is required.';
  if (keyword === 'additionalProperties') return 'This field is not known here.';
  if (keyword === 'type') {
    const names = [params.type].flat().map((type: string) => typeNames[type] ?? type);
    return `Must be ${names.join(' or ')}.`;
  }
  if (keyword === 'enum') return `Must be one of: ${params.allowedValues.map(String).join(', ')}.`;
  if (keyword === 'maxLength') return `Must be at most ${params.limit} characters.`;
  if (keyword === 'pattern' && params.pattern === '\\S') return 'Must not be blank.';
  if (keyword === 'pattern' && params.pattern === '^[0-9]+$') return 'Must be digits only.';
  if (keyword === 'minLength') return `Must be at least ${params.limit} characters.`;
  if (keyword === 'minimum') return `Must be at least ${params.limit}.`;
  if (keyword === 'maximum') return `Must be at most ${params.limit}.`;
  if (keyword === 'minItems') return `Must be a list of at least ${params.limit} items.`;
  if (keyword === 'maxItems') return `Must be a list of at most ${params.limit} items.`;
  if (keyword === 'uniqueItems') return 'Must not have an item twice.';
  const formatMessage = keyword === 'format' ? formatMessages[params.format] : undefined;
  return formatMessage ?? `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
