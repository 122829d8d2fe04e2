import { ApiError } from './ApiError';

/** The keys of requests that may or may not have been carried out. */
const unsettled = new Map<string, string>();

/**
 * Gives `attempt` a new key, or that of the same request's last attempt if its outcome is unknown. `request` is its
 * address and body, so a form that was changed after a failure counts as a new one.
 */
export async function withKey<Result>(
  request: string,
  attempt: (key: string) => Promise<Result>,
): Promise<Result> {
  // `randomUUID` is missing on a page that is served without TLS.
  const key = unsettled.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unsettled.delete(request);
  try {
    return await attempt(key);
  } catch (error) {
    if (!isRefusal(error)) unsettled.set(request, key);
    throw error;
  }
}

/** A 429 is given before the key is looked at, so it says nothing of an earlier attempt. */
function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}
