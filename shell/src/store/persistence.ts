import { bucketOf } from '@patchbay/shared-api/rules';
import { defaultPreferences } from '../preferences/preferencesSlice';
import { roleOf } from '../session/claims';
import { sessionFor, sessionLapsed, signedIn } from '../session/sessionSlice';
import { viewingToken } from '../viewing/viewAs';
import { watch, type AppState, type AppStore } from './store';

const keys = {
  token: 'patchbay.token',
  preferences: 'patchbay.preferences',
  viewing: 'patchbay.viewing',
  lock: 'patchbay.lock',
};
const roleCookieSeconds = 30 * 24 * 3600;

export function restoreState(): AppState {
  const own = sessionFor(localStorage.getItem(keys.token));
  const viewed = sessionFor(viewingToken());
  const session =
    own.claims && own.claims.identity === viewed.claims?.identity ? { ...viewed, ownToken: own.token } : own;
  const viewing = readObject(sessionStorage, keys.viewing);
  return {
    session: session.token ? session : { lockedFor: sessionStorage.getItem(keys.lock) ?? undefined },
    // The tab may have been left open while someone else signed in from another.
    viewing: {
      customer: (session.claims && viewing.user === session.claims.identity && viewing.customer) || null,
    },
    preferences: { ...defaultPreferences, ...readObject(localStorage, keys.preferences) },
  };
}

/** The session and preferences are kept for the browser, and the current customer and a lock for this tab alone. */
export function persist(store: AppStore): void {
  watch(
    store,
    ({ preferences }) => preferences,
    (preferences) => localStorage.setItem(keys.preferences, JSON.stringify(preferences)),
  );
  watch(
    store,
    ({ viewing }) => viewing.customer,
    (customer) => {
      const user = store.getState().session.claims?.identity;
      sessionStorage.setItem(keys.viewing, JSON.stringify({ user, customer }));
    },
  );
  watch(
    store,
    ({ session }) => session,
    ({ token, ownToken, claims, lockedFor }) => {
      keep(localStorage, keys.token, ownToken ?? token);
      keep(sessionStorage, keys.lock, lockedFor);
      // These grant nothing. They tell the server whose code to preload.
      const scope = `path=/; samesite=lax; max-age=${claims ? roleCookieSeconds : 0}`;
      document.cookie = `patchbay_role=${claims ? roleOf(claims) : ''}; ${scope}`;
      document.cookie = `patchbay_bucket=${claims ? bucketOf(claims.identity) : ''}; ${scope}`;
    },
  );

  // Signing in or out in another tab applies here too.
  addEventListener('storage', () => {
    const token = localStorage.getItem(keys.token) ?? undefined;
    const { session } = store.getState();
    if (token !== (session.ownToken ?? session.token))
      store.dispatch(token ? signedIn(token) : sessionLapsed());
  });
}

function keep(storage: Storage, key: string, value: string | undefined): void {
  if (value === undefined) storage.removeItem(key);
  else storage.setItem(key, value);
}

/** Only this file writes these entries, so one that parses is trusted. */
function readObject(storage: Storage, key: string): ReturnType<typeof JSON.parse> {
  try {
    return Object(JSON.parse(storage.getItem(key) ?? '{}'));
  } catch {
    return {};
  }
}
