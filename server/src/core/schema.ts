// The few shapes that most schemas are made of. Anything else is plain TypeBox.
import { limits } from '@patchbay/shared-api/rules';
import {
  Type,
  type Static,
  type TObject,
  type TObjectOptions,
  type TPartial,
  type TProperties,
  type TSchema,
  type TSchemaOptions,
  type TString,
  type TUnsafe,
} from 'typebox';

export const idPattern = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** An object that refuses unknown fields, so that a misspelt one is never silently dropped. */
export function object<Properties extends TProperties>(
  properties: Properties,
  options?: TObjectOptions,
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

/** The body of a partial update. */
export function partial<Properties extends TProperties>(
  properties: Properties,
): TPartial<TObject<Properties>> {
  return Type.Partial(Type.Object(properties), { additionalProperties: false });
}

export function oneOf<const Value extends string>(
  values: readonly Value[],
  options?: TSchemaOptions,
): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: 'string', enum: values, ...options });
}

/** Written as a list of types, because a failed `anyOf` gives errors that nobody can act on. */
export function nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Static<Schema> | null> {
  if (!('type' in schema)) return Type.Unsafe({ anyOf: [schema, { type: 'null' }] });
  const choices = 'enum' in schema && Array.isArray(schema.enum) && { enum: [...schema.enum, null] };
  return Type.Unsafe({ ...schema, type: [schema.type, 'null'], ...choices });
}

export function id(): TString {
  return Type.String({ format: 'uuid' });
}

export function timestamp(): TString {
  return Type.String({ format: 'date-time' });
}

/** Text that is not blank. */
export function text(maxLength: number): TString {
  return Type.String({ maxLength, pattern: '\\S' });
}

export function digits(maxLength: number): TString {
  return Type.String({ maxLength, pattern: '^[0-9]+$' });
}

export function email(): TString {
  return Type.String({ format: 'email', maxLength: limits.email });
}

/** The fields that every entity has. */
export const entity = { id: id(), created_at: timestamp(), updated_at: timestamp() };

export const Labels = Type.Array(
  object({ label: text(30), color: Type.String({ pattern: '^#[0-9a-fA-F]{6}$' }) }),
  { maxItems: 20 },
);
