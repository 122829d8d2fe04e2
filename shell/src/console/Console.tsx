import { getMe, type Identity } from '@patchbay/shared-api';
import { isOpenTo, paths, PlatformProvider, type Platform, type Registry } from '@patchbay/shared-platform';
import { Overlays, setViewerTimeZone } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { matchRoutes, Navigate, ScrollRestoration, useLocation, useRoutes } from 'react-router';
import { brandOf } from '../brand/brand';
import { Branded } from '../brand/Branded';
import { Frame } from '../layout/Frame';
import { OutageNotice } from '../outage/OutageNotice';
import { preferred } from '../preferences/preferencesSlice';
import { registryFor } from '../remotes/registry';
import type { Remotes } from '../remotes/Remotes';
import { UpdateNotice } from '../remotes/UpdateNotice';
import { useRemotes } from '../remotes/useRemotes';
import { roleOf } from '../session/claims';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useUndo } from '../undo/useUndo';
import { customerViewed } from '../viewing/viewingSlice';
import { RegistryContext } from './registryContext';
import { routeTable } from './routeTable';
import { useFirstPageReady } from './useFirstPageReady';
import { usePageViews } from './usePageViews';
import { usePreloadOnIntent } from './usePreloadOnIntent';

interface ConsoleProps {
  registry: Registry;
  claims: Identity;
}

/** Everything that a signed-in user sees. */
export function Console({ registry, claims }: ConsoleProps): ReactElement {
  const [ownRegistry] = useState(() => registryFor(registry, claims));
  const remotes = useRemotes(ownRegistry.remotes, claims.identity);
  const platform = useShellPlatform(remotes, claims);
  const { role, user } = platform.session;
  // Not in an effect, which would run after the page has written its times.
  setViewerTimeZone(user.timezone);

  const routes = useMemo(() => routeTable(remotes, role), [remotes, role]);
  const location = useLocation();
  const route = matchRoutes(routes, location)?.[0]?.route;
  // Not in an effect either, since a page may fail before one runs.
  remotes.opened(route?.path);
  const page = useRoutes(routes);
  usePreloadOnIntent(routes);
  // A route without code only redirects, or says that nothing is there.
  usePageViews(user.views_until ? undefined : route?.source && route.path);
  useUndo();
  const isReady = useFirstPageReady(route?.source);

  return (
    <RegistryContext value={ownRegistry}>
      <PlatformProvider platform={platform}>
        <Branded brand={brandOf(user)}>
          {isReady && (
            <Frame
              focused={route?.layout === 'focused' || Boolean(user.owes_two_step)}
              showsEveryone={route?.showsEveryone}
            >
              <OutageNotice />
              <UpdateNotice loaded={ownRegistry} />
              <Fragment key={user.timezone}>
                {user.owes_two_step && location.pathname !== paths.settings(role) ? (
                  <Navigate to={paths.settings(role)} replace />
                ) : (
                  page
                )}
              </Fragment>
            </Frame>
          )}
        </Branded>
        <Overlays />
        {/* By path, so that sorting a list or opening a panel does not scroll the page. */}
        {isReady && <ScrollRestoration getKey={({ pathname }) => pathname} />}
      </PlatformProvider>
    </RegistryContext>
  );
}

function useShellPlatform(remotes: Remotes, claims: Identity): Platform {
  const dispatch = useAppDispatch();
  const currentCustomer = useAppSelector(({ viewing }) => viewing.customer);
  const setCurrentCustomer = useCallback<Platform['setCurrentCustomer']>(
    (customer) => void dispatch(customerViewed(customer)),
    [dispatch],
  );
  // The token's claims serve at once. The server's answer then brings a changed name or right.
  const { data: me } = useQuery(getMe());
  const user = me ?? claims;
  // Never the token's, which is out of date once the user has chosen another.
  const language = me?.language;
  useEffect(() => {
    if (language) dispatch(preferred({ language }));
  }, [language, dispatch]);

  return useMemo(
    () => ({
      session: { role: roleOf(user), user },
      currentCustomer,
      setCurrentCustomer,
      contributionsTo: (slot) =>
        remotes
          .contributionsTo(slot)
          .filter(({ role, needs }) => (!role || role === roleOf(user)) && isOpenTo(user, { needs })),
      onRenderFailure: (source, error) => remotes.failedToRender(source, error),
    }),
    [user, currentCustomer, setCurrentCustomer, remotes],
  );
}
