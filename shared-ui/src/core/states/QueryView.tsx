import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorState } from './EmptyState';
import { Loading, PageLoading } from './Skeleton';

export interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  /** Set when the whole page waits for the query. */
  page?: boolean;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading, or why it failed. Data that is there outlives a failed refresh. */
export function QueryView<Data>({ query, page, children }: QueryViewProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.isError)
    return <ErrorState error={query.error} onRetry={() => void query.refetch()} page={page} />;
  return page ? <PageLoading /> : <Loading />;
}
