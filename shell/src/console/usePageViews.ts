import { recordPageView } from '@patchbay/shared-api';
import { useEffect } from 'react';
import { useLocation } from 'react-router';

/** Counts each arrival at a path for Analytics, by its route's template. Filtering, sorting and tabs do not count. */
export function usePageViews(route: string | undefined): void {
  const { pathname } = useLocation();
  useEffect(() => {
    // A view that goes uncounted is no concern of the viewer's.
    if (route) recordPageView.mutationFn({ body: { route } }).catch(() => undefined);
  }, [route, pathname]);
}
