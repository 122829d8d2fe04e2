import type { TObject } from 'typebox';

export type FieldKind = 'text' | 'choice' | 'id' | 'number' | 'boolean' | 'time';

export interface Field {
  name: string;
  kind: FieldKind;
  nullable: boolean;
  choices: string[];
}

interface PropertySchema {
  type?: string | string[];
  format?: string;
  enum?: unknown[];
}

const known = new WeakMap<TObject, Map<string, Field>>();

/** The fields that can be filtered and sorted by: all but the arrays and objects. */
export function plainFields(schema: TObject): Map<string, Field> {
  const fields =
    known.get(schema) ?? new Map(Object.entries<PropertySchema>(schema.properties).flatMap(toField));
  known.set(schema, fields);
  return fields;
}

function toField([name, property]: [string, PropertySchema]): [string, Field][] {
  const types = [property.type].flat();
  const kind = kindOf(types[0], property);
  const choices = (property.enum ?? []).filter((choice) => typeof choice === 'string');
  return kind ? [[name, { name, kind, nullable: types.includes('null'), choices }]] : [];
}

function kindOf(type: string | undefined, { format, enum: choices }: PropertySchema): FieldKind | undefined {
  if (type === 'integer' || type === 'number') return 'number';
  if (type === 'boolean') return 'boolean';
  if (type !== 'string') return undefined;
  if (choices) return 'choice';
  if (format === 'uuid') return 'id';
  return format === 'date-time' ? 'time' : 'text';
}
