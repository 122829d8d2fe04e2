import { getMe, type Identity } from '@patchbay/shared-api';
import { send } from '@patchbay/shared-api/transport';
import type { Registry } from '@patchbay/shared-platform';
import type { QueryClient } from '@tanstack/react-query';
import { roleOf } from '../session/claims';
import { registryFor } from './registry';

const optionalSegments = /\/:\w+\?/g;

/**
 * Asks for what the console will need at an address, before its code has run: the user, and the queries that the route
 * declares. Resolves when all have ended. One that fails is asked for again by the page, which then reports it.
 */
export async function prefetchPage(
  queryClient: QueryClient,
  registry: Registry,
  user: Identity,
  { pathname, search }: Pick<Location, 'pathname' | 'search'>,
): Promise<void> {
  const declared = registryFor(registry, user)
    .remotes.flatMap(({ routes }) => routes)
    .filter(
      ({ role, path }) => role === roleOf(user) && path.replace(optionalSegments, '') === pathname + search,
    )
    .flatMap(({ queries = [] }) => queries);

  await Promise.all([
    ...declared.map(({ path, params, reads }) =>
      queryClient.prefetchQuery({
        queryKey: [path, params],
        queryFn: ({ signal }) => send({ method: 'get', path, params, signal }),
        meta: { reads },
      }),
    ),
    queryClient.prefetchQuery(getMe()),
  ]);
}
