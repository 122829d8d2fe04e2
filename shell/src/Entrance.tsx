import { Deferred, loadable } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { createPath, Navigate, useLocation } from 'react-router';
import { authPath, isAuthPath } from './auth/authPaths';
import { pageRegistry } from './remotes/registry';
import { useAppSelector } from './store/store';

// The server preloads one or the other by these chunk names.
const authPages = loadable(() => import(/* webpackChunkName: "auth" */ './auth/AuthPages'));
const signedInApp = loadable(async () => {
  const [{ Console }, registry] = await Promise.all([
    import(/* webpackChunkName: "console" */ './console/Console'),
    pageRegistry.load(),
  ]);
  return { Console, registry };
});

/** Divides the portal in two, so that signing in loads none of the console, and the console none of that. */
export function Entrance(): ReactElement {
  const location = useLocation();
  const { token, claims, leftOnPurpose, lockedFor } = useAppSelector(({ session }) => session);

  if (isAuthPath(location.pathname)) {
    return (
      <Deferred key="auth" source={authPages} page placeholder={null}>
        {({ AuthPages }) => <AuthPages />}
      </Deferred>
    );
  }
  if (!claims) {
    // Whoever signs in after a deliberate sign-out may be someone else, and starts from their own home.
    return (
      <Navigate
        to={authPath(lockedFor ? 'lock' : 'login')}
        state={leftOnPurpose ? null : { returnTo: createPath(location) }}
        replace
      />
    );
  }
  return (
    <Deferred key={token} source={signedInApp} page placeholder={null}>
      {({ Console, registry }) => <Console registry={registry} claims={claims} />}
    </Deferred>
  );
}
