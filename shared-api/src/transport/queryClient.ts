import { MutationCache, QueryClient, type Query } from '@tanstack/react-query';
import { ApiError } from './ApiError';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { reads: readonly string[] };
    mutationMeta: { writes: readonly string[] };
  }
}

/** A client in which each mutation refreshes every query that reads what it writes, whichever remote made them. */
export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // Asking again cannot change a refusal. Offline, a call fails and says so, rather than waiting in silence.
      queries: {
        staleTime: 10_000,
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && isPassing(error),
      },
      mutations: { networkMode: 'always' },
    },
    mutationCache: new MutationCache({
      // Also after a failure: a conflict means that what is on screen is out of date.
      onSettled: (_data, _error, _variables, _context, mutation) => {
        const writes = mutation.meta?.writes ?? [];
        const predicate = (query: Query): boolean =>
          query.meta?.reads.some((resource) => writes.includes(resource)) ?? false;
        // Invalidating leaves a first load running, and its answer, from before the change, would count as fresh.
        void client.cancelQueries({ predicate, type: 'active' });
        void client.invalidateQueries({ predicate });
      },
    }),
  });
  return client;
}

function isPassing(error: Error): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}
