import { useLocation, useNavigate, useSearchParams, type To } from 'react-router';
import { viewerTimeZone } from '../../core/texts/timeZone';
import { decodeFilter, encodeFilter, type Filter, type FilterField } from '../filters/filter';
import { defaultPageSize, pageSizes } from '../table/Pagination';

/** Filters as the API takes them: `{ status: 'in:enabled,disabled' }`. */
export type Filters<Field extends string = string> = Partial<Record<Field, string>>;

export interface QuickFilter<Field extends string = string> {
  /** Its segment in the path, as in `/customers/business`. */
  key: string;
  label: string;
  filters: Filters<Field>;
}

/** Narrows the whole list under one more path segment, as in `/devices/customer/active`. */
export interface ListScope<Field extends string = string> {
  segment: string;
  /** Its entry among the quick filters. */
  label: string;
  /** What it narrows to. While there is nothing, its entry is hidden and its paths lead to `fallback`. */
  subject: { name: string; filters: Filters<Field> } | undefined;
  fallback: string;
}

export interface ListDefinition<Field extends string = string> {
  /** The list's path, without the quick filter. */
  basePath: string;
  /** Keeps the quick filter in this query parameter instead of in the path. */
  quickParam?: string;
  /** The first is the default. A list may have none. */
  quickFilters: QuickFilter<Field>[];
  fields: FilterField<Field>[];
  /** What `q` is matched against, such as "Name, e-mail or phone". */
  searchLabel?: string;
  scope?: ListScope<Field>;
  defaultSort?: string;
}

export interface ListState {
  definition: ListDefinition;
  /** Set when the path names no quick filter that exists. */
  redirect: To | undefined;
  quickFilter: QuickFilter | undefined;
  quickLinks: { label: string; to: To; current: boolean }[];
  scope: { name: string; leave: () => void } | undefined;
  q: string;
  filters: Filter[];
  page: number;
  limit: number;
  sort: string;
  /** The same list in its usual order, while it is in another. */
  unsorted: To | undefined;
  /** All of the above, as the API takes it. */
  params: Record<string, string | string[] | number | undefined>;
  /** Replaces the search text and the filters, and goes back to the first page. */
  search: (q: string, filters: Filter[]) => void;
  setSort: (sort: string) => void;
  setPage: (paging: { page: number; limit: number }, options?: { replace: boolean }) => void;
}

const lastPage = 1_000_000;

/** A list's state, which lives in the URL, so that reloading, going back and sharing a link all keep it. */
export function useListState(definition: ListDefinition): ListState {
  const { basePath, quickParam, quickFilters, fields, scope, defaultSort = '-created_at' } = definition;
  const [query, setQuery] = useSearchParams();
  const navigate = useNavigate();

  const segments = useLocation().pathname.slice(basePath.length).split('/').filter(Boolean);
  const isScoped = scope !== undefined && segments[0] === scope.segment;
  const subject = isScoped ? scope.subject : undefined;
  const listPath = isScoped ? `${basePath}/${scope.segment}` : basePath;
  const key = quickParam ? (query.get(quickParam) ?? undefined) : segments[isScoped ? 1 : 0];
  const quickFilter = key === undefined ? quickFilters[0] : quickFilters.find((quick) => quick.key === key);

  const q = definition.searchLabel ? (query.get('q') ?? '') : '';
  const filters = fields.flatMap((field) =>
    [...new Set(query.getAll(field.name))].map((text) => decodeFilter(field, text)),
  );
  const askedPage = Number(query.get('page'));
  const page = Number.isInteger(askedPage) && askedPage > 0 ? Math.min(askedPage, lastPage) : 1;
  const limit = pageSizes.find((size) => size === Number(query.get('limit'))) ?? defaultPageSize;
  const sort = query.get('sort') || defaultSort;

  /** The query string with these changes, and on the first page unless they name another. */
  const changed = (changes: Record<string, string[]>): URLSearchParams => {
    const next = new URLSearchParams(query);
    for (const [name, values] of Object.entries({ page: [], ...changes })) {
      next.delete(name);
      for (const value of new Set(values)) next.append(name, value);
    }
    return next;
  };
  const linkTo = (path: string, quickKey?: string): To =>
    quickParam
      ? { pathname: path, search: changed({ [quickParam]: quickKey ? [quickKey] : [] }).toString() }
      : { pathname: quickKey ? `${path}/${quickKey}` : path, search: changed({}).toString() };
  const unlessDefault = (value: string | number, usual: string | number): string[] =>
    value === usual ? [] : [String(value)];

  const narrowing = [subject?.filters, quickFilter?.filters].flatMap((preset) =>
    Object.entries(preset ?? {}),
  );
  const wire: Record<string, string[]> = {};
  for (const [name, text] of [
    ...narrowing,
    ...filters.map((filter) => [filter.field.name, encodeFilter(filter)] as const),
  ]) {
    if (text !== undefined) (wire[name] ??= []).push(text);
  }
  const tz = filters.some(({ field }) => field.type === 'date') ? viewerTimeZone() : undefined;

  const scopeLink = scope?.subject && {
    label: scope.label,
    to: linkTo(`${basePath}/${scope.segment}`),
    current: isScoped,
  };
  const missing = isScoped && !subject ? `${basePath}/${scope.fallback}` : key && !quickFilter && listPath;

  return {
    definition,
    redirect: missing ? linkTo(missing) : undefined,
    quickFilter,
    quickLinks: [
      ...quickFilters.map((quick) => ({
        label: quick.label,
        to: linkTo(listPath, quick.key),
        current: quick === quickFilter,
      })),
      ...(scopeLink ? [scopeLink] : []),
    ],
    scope: subject && {
      name: subject.name,
      leave: () => void navigate(linkTo(basePath, key)),
    },
    q,
    filters,
    page,
    limit,
    sort,
    unsorted: sort === defaultSort ? undefined : { search: changed({ sort: [] }).toString() },
    params: { ...wire, page, limit, sort, q: q || undefined, ...(tz && { tz }) },
    search: (text, next) => {
      const byField = fields.map(({ name }) => [
        name,
        next.filter(({ field }) => field.name === name).map(encodeFilter),
      ]);
      setQuery(changed({ ...Object.fromEntries(byField), q: unlessDefault(text, '') }));
    },
    setSort: (next) => setQuery(changed({ sort: unlessDefault(next, defaultSort) })),
    setPage: (paging, options) =>
      setQuery(
        changed({ page: unlessDefault(paging.page, 1), limit: unlessDefault(paging.limit, defaultPageSize) }),
        options,
      ),
  };
}
