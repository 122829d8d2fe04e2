import { configureTransport, createQueryClient } from '@patchbay/shared-api/transport';
import { ThemeProvider } from '@patchbay/shared-ui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Provider } from 'react-redux';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { isAuthPath } from './auth/authPaths';
import { Entrance } from './Entrance';
import { followColorMode } from './preferences/colorMode';
import { followLanguage } from './preferences/language';
import { prefetchPage } from './remotes/prefetchPage';
import { pageRegistry } from './remotes/registry';
import { sessionLapsed } from './session/sessionSlice';
import { persist, restoreState } from './store/persistence';
import { createStore, watch } from './store/store';
import { stopViewing } from './viewing/viewAs';

/** Makes the shell's singletons, connects them, and returns the element that holds them. */
export function createApp(): ReactElement {
  const store = createStore(restoreState());
  const queryClient = createQueryClient();
  // The routes depend on the registry and the role, so they are all below this one.
  const router = createBrowserRouter([{ path: '*', element: <Entrance /> }]);

  persist(store);
  followColorMode(store);
  followLanguage(store);
  watch(
    store,
    ({ session }) => session.token,
    () => queryClient.clear(),
  );
  // Answers hold messages too, such as why a fax failed.
  watch(
    store,
    ({ preferences }) => preferences.language,
    () => void queryClient.invalidateQueries(),
  );
  configureTransport({
    baseUrl: async () => (await pageRegistry.load()).api_url ?? '',
    token: () => store.getState().session.token,
    language: () => store.getState().preferences.language,
    onUnauthorized: () => {
      const { ownToken, claims } = store.getState().session;
      if (ownToken && claims) return stopViewing(claims.entity_id);
      localStorage.clear();
      store.dispatch(sessionLapsed());
    },
  });

  const { claims } = store.getState().session;
  if (claims && !isAuthPath(location.pathname)) {
    // The console reports a registry that cannot be loaded.
    pageRegistry
      .load()
      .then((registry) => prefetchPage(queryClient, registry, claims, location))
      .catch(() => undefined);
  }

  return (
    <ThemeProvider>
      <Provider store={store}>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </Provider>
    </ThemeProvider>
  );
}
