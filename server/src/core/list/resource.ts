import type { Permission } from '@patchbay/shared-api/rules';
import type { Expression } from 'kysely';
import { Type, type Static, type TObject, type TSchema, type TUnsafe } from 'typebox';
import type { Db } from '../database/Database';
import { nullable } from '../schema';
import type { Summary } from './summary';

/**
 * Related rows that `embed=` can add. The other resource is given by name, because a read may reach any
 * domain while imports run only one way.
 */
export type Embed = {
  resource: string;
  /** What the embedded rows bring along in turn. */
  embed?: string[];
} & (
  | { /** Our column that holds the other's id. */ one: string }
  | { /** Their column that holds our id. */ many: string; /** Oldest first unless given. */ sort?: string }
);

export interface Resource<Schema extends TObject = TObject, EmbedName extends string = string> {
  /** Its name in the OpenAPI document, such as `PhoneLine`. */
  name: string;
  /** What it is called in messages. */
  noun: string;
  /** Exactly these fields are returned, and each plain one can be filtered and sorted by. */
  schema: Schema;
  /** A query with a column for each field. It may have more, for embeds to join on. */
  source: (db: Db) => Expression<Record<keyof Schema['properties'], unknown>>;
  /** Set when the source has a `search` column, made with `search_key`, for `q` to look in. */
  searchable?: true;
  embeds?: Record<EmbedName, Embed>;
  /** Rows that lists, counts and `many` embeds leave out, unless a filter asks for this very value. */
  hidden?: { field: string; value: string };
  /** Fields that `Pins` has sealed under the row's id. An answer has them open, and an export leaves them empty. */
  pins?: string[];
  /** Fields that are null for a caller without the permission, who cannot filter or sort by them either. */
  guarded?: Record<string, Permission>;
  /** `-created_at` unless given. */
  defaultSort?: string;
  /** For a table too large to count on every request. A list stops counting at the next multiple of this. */
  countUpTo?: number;
  /** For a table too large to copy into a summary: the database's function that finds rows by their words. */
  searchIndex?: 'search_calls';
  /** For a list that grows with the number of customers. */
  summary?: Summary;
  /** The field that holds the customer, if an end user sees only rows that have theirs there. */
  customerField?: string;
}

export type Row<Of> = Of extends Resource<infer Schema> ? Static<Schema> : never;

const resources = new Map<string, Resource>();

/** Declares something that the API returns. Every list, count and single read of it follows from this. */
export function defineResource<Schema extends TObject, EmbedName extends string = never>(
  resource: Resource<Schema, EmbedName>,
): Resource<Schema, EmbedName> {
  resources.set(resource.name, resource);
  return resource;
}

export function resourceNamed(name: string): Resource {
  const resource = resources.get(name);
  if (!resource) throw new Error(`An embed names the resource "${name}", which is not defined.`);
  return resource;
}

/** The schema of one item, as a reference into the OpenAPI document. */
export function itemOf<Schema extends TObject>({ name }: Resource<Schema>): TUnsafe<Static<Schema>> {
  return Type.Unsafe({ $ref: `#/components/schemas/${name}` });
}

/** The resource that a schema from `itemOf` refers to. */
export function resourceOf(schema: TSchema): Resource | undefined {
  return '$ref' in schema ? resources.get(String(schema.$ref).replace(/^.*\//, '')) : undefined;
}

/** Every resource's schema, with its embeds as optional fields. */
export function resourceSchemas(): Record<string, TSchema> {
  const entries = [...resources.values()].map(({ name, schema, embeds = {} }): [string, TSchema] => {
    const embedded = Object.entries(embeds).map(([field, embed]) => {
      const item = itemOf(resourceNamed(embed.resource));
      return [field, 'one' in embed ? nullable(item) : Type.Array(item)];
    });
    return [name, { ...schema, properties: { ...schema.properties, ...Object.fromEntries(embedded) } }];
  });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
