import type { Identity } from '@patchbay/shared-api';
import type { Role } from '@patchbay/shared-platform';

/** What a token says of its user, unless it is malformed. Only the server can tell whether it is still good. */
export function claimsOf(token: string): Identity | undefined {
  try {
    const base64 = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const claims = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))),
    );
    // A token from before an upgrade names none. `/v2/me` then brings them.
    return typeof claims.identity === 'string' ? { permissions: [], ...claims } : undefined;
  } catch {
    return undefined;
  }
}

export function roleOf({ entity }: Identity): Role {
  return entity === 'reseller' ? 'staff' : 'enduser';
}
