import { send } from '@patchbay/shared-api/transport';
import { mutation, query } from './operations';

export const reportRemoteUse = mutation('post', '/v2/remote_uses', { writes: [] });
export const reportRemoteFailure = mutation('post', '/v2/remote_failures', { writes: [] });
export const getRemotePreview = query('/v2/remote_preview', { reads: [] });

export interface BackendRequest {
  method?: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Those that the path names, as in `/reports/{id}`, go in it, and the rest in the query string. */
  params?: object;
  body?: unknown;
  signal?: AbortSignal;
}

/** Calls a remote's own back end, through the portal. Resolves to the answer's JSON, or rejects with an `ApiError`. */
export function callBackend(
  remote: `mf-${string}`,
  path: `/${string}`,
  { method = 'get', ...request }: BackendRequest = {},
): Promise<unknown> {
  return send({ method, path: `/remote-api/${remote}${path}`, ...request });
}
