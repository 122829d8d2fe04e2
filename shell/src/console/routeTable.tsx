import { paths, RemoteView, type Role } from '@patchbay/shared-platform';
import { Deferred, loadable, type Loadable } from '@patchbay/shared-ui/core';
import { Navigate, type RouteObject } from 'react-router';
import { OverviewPage } from '../dashboard/OverviewPage';
import type { Remotes } from '../remotes/Remotes';
import { NotFoundPage } from './NotFoundPage';
import { ownRoutes } from './ownRoutes';

export interface PortalRoute extends Pick<RouteObject, 'element'> {
  path: string;
  layout?: 'focused';
  /** The code that it needs, for preloading. */
  source?: Loadable<unknown>;
}

const settings = loadable(() => import(/* webpackChunkName: "settings" */ '../settings/SettingsPage'));
const settingsPage = {
  source: settings,
  element: (
    <Deferred source={settings} page>
      {({ SettingsPage }) => <SettingsPage />}
    </Deferred>
  ),
};

const shellRoutes: (PortalRoute & { role: Role })[] = [
  { ...ownRoutes.overview, element: <OverviewPage /> },
  { ...ownRoutes.partnerSettings, ...settingsPage },
  { ...ownRoutes.ownSettings, ...settingsPage },
];

/** The shell's and the remotes' routes for one role. A path that only the other role has leads home. */
export function routeTable(remotes: Remotes, role: Role): PortalRoute[] {
  const remoteRoutes = remotes.releases.flatMap((release) =>
    release.routes.map(({ module, ...route }) => {
      const source = remotes.module(release, module);
      return { ...route, source, element: <RemoteView remote={release.name} source={source} page /> };
    }),
  );
  const all = [...shellRoutes, ...remoteRoutes];
  const own = all.filter((route) => route.role === role);
  const toHome = <Navigate to={paths.home(role)} replace />;

  return [
    ...own,
    // The router ranks `/devices/:filter?` and `/devices` alike at `/devices`, and then takes the earlier.
    ...all.filter((route) => route.role !== role).map(({ path }) => ({ path, element: toHome })),
    { path: '/', element: toHome },
    { path: '/empty', element: toHome },
    { path: '*', element: <NotFoundPage /> },
  ];
}
