import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type QueryFunction,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { useListState, type ListDefinition, type ListState } from './useListState';

export interface PageOf<Row> {
  data: Row[];
  total: number;
  /** Set when the server stopped counting, and more rows match. */
  total_capped?: boolean;
}

/** The fields that a list's query can be filtered and sorted by. */
export type FieldOf<Params> = Exclude<
  keyof Params & string,
  'page' | 'limit' | 'sort' | 'q' | 'tz' | 'embed' | 'format'
>;

export interface List<Row> {
  state: ListState;
  result: UseQueryResult<PageOf<Row>>;
  /** Saves every row that matches, and any further filters. Absent when the query cannot. */
  saveAsCsv?: (filters?: object) => Promise<void>;
}

type ListQuery<Params, Row> = (params: Params) => {
  queryKey: readonly unknown[];
  queryFn: QueryFunction<PageOf<Row>>;
  saveAsCsv?: (filters?: object) => Promise<void>;
};

/** Joins a list's query to its state in the URL. Filters are checked against those that the query accepts. */
export function useList<Params extends object, Row>(
  query: ListQuery<Params, Row>,
  { params, ...definition }: ListDefinition<FieldOf<NoInfer<Params>>> & { params?: NoInfer<Params> },
): List<Row> {
  const state = useListState(definition);
  const queryClient = useQueryClient();
  // The definition's type has already tied each filter's name to `Params`.
  const queryWith = (changes?: object) => query({ ...params, ...state.params, ...changes } as Params);
  const { saveAsCsv, ...options } = queryWith();
  const result = useQuery({
    ...options,
    enabled: !state.redirect,
    placeholderData: keepPreviousData,
  });

  // Rows that were removed, or an old link, can leave the list beyond its end.
  const { page, limit, setPage } = state;
  const lastPage =
    result.data && !result.isPlaceholderData ? Math.max(1, Math.ceil(result.data.total / limit)) : page;
  useEffect(() => {
    if (page > lastPage) setPage({ page: lastPage, limit }, { replace: true });
  }, [page, lastPage, limit, setPage]);

  // The rows are asked for at the click, and are on their way while the page renders for its new address.
  const setSort = (sort: string): void => {
    void queryClient.prefetchQuery(queryWith({ sort, page: 1 }));
    state.setSort(sort);
  };
  return { state: { ...state, setSort }, result, saveAsCsv };
}
