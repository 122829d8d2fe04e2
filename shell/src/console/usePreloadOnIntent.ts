import { useEffect } from 'react';
import { matchRoutes } from 'react-router';
import type { PortalRoute } from './routeTable';

/** Loads a route's code when a link to it is hovered or focused, so that it is there by the click. */
export function usePreloadOnIntent(routes: PortalRoute[]): void {
  useEffect(() => {
    const preload = ({ target }: Event): void => {
      const link = target instanceof Element ? target.closest('a') : null;
      if (link?.origin !== location.origin) return;
      // If this fails, the visit tries again and reports it.
      matchRoutes(routes, link.pathname)?.[0]
        ?.route.source?.load()
        .catch(() => undefined);
    };
    const listening = new AbortController();
    for (const type of ['pointerover', 'focusin'])
      document.addEventListener(type, preload, { signal: listening.signal });
    return () => listening.abort();
  }, [routes]);
}
