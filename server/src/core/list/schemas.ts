import {
  Type,
  type Static,
  type TInteger,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TUnsafe,
} from 'typebox';
import { object, oneOf } from '../schema';
import { plainFields } from './fields';
import { operatorsByKind } from './parseFilter';
import type { Resource } from './resource';

export const defaultLimit = 20;

export const paging = {
  page: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_000_000, default: 1 })),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, default: defaultLimit })),
};

/** Beside these, a query holds a filter for any of the resource's plain fields. */
export interface ListQuery {
  page?: number;
  limit?: number;
  sort?: string;
  embed?: string[];
  q?: string;
  tz?: string;
}

export interface Page<Item> {
  data: Item[];
  total: number;
  total_capped?: boolean;
  page: number;
  limit: number;
}

type Optionals<Shape> = { [Name in keyof Shape]-?: TOptional<TUnsafe<NonNullable<Shape[Name]>>> };

/** The query string of a resource's list. */
export function listQuery(resource: Resource): TObject<Optionals<ListQuery>> {
  const filters = [...plainFields(resource.schema).values()].map(({ name, kind }) => [
    name,
    Type.Optional(
      Type.Unsafe({
        type: ['string', 'array'],
        items: { type: 'string' },
        description: `\`operator:value\`, with ${operatorsByKind[kind].join(', ')}`,
      }),
    ),
  ]);
  return object({
    ...paging,
    sort: Type.Optional(
      Type.String({ minLength: 1, description: 'Fields, comma-separated; `-field` descends' }),
    ),
    ...(resource.searchable && {
      q: Type.Optional(
        Type.String({ maxLength: 200, description: 'Words to find, in any case or spelling' }),
      ),
    }),
    ...itemQuery(resource).properties,
    tz: Type.Optional(
      Type.String({ format: 'time-zone', description: 'The zone of dates in filters; UTC if absent' }),
    ),
    ...Object.fromEntries(filters),
  });
}

/** The query string of a single item: its embeds. */
export function itemQuery<EmbedName extends string>({
  embeds,
}: Resource<TObject, EmbedName>): TObject<Optionals<{ embed: EmbedName[] }>> {
  const names = Object.keys(embeds ?? {});
  const properties: TProperties = names.length > 0 ? { embed: Type.Optional(Type.Array(oneOf(names))) } : {};
  return object(properties) as unknown as TObject<Optionals<{ embed: EmbedName[] }>>;
}

export function pageOf<Item extends TSchema>(item: Item): TUnsafe<Page<Static<Item>>> {
  return Type.Unsafe(
    object({
      data: Type.Array(item),
      total: Type.Integer(),
      total_capped: Type.Optional(Type.Boolean({ description: 'Set when more than `total` rows match' })),
      page: Type.Integer(),
      limit: Type.Integer(),
    }),
  );
}

/** The answer of a `/stats` route. */
export function totals<const Name extends string>(...names: Name[]): TObject<Record<Name, TInteger>> {
  return object(Object.fromEntries(names.map((name) => [name, Type.Integer()])) as Record<Name, TInteger>);
}
