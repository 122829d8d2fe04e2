import { paths, RemoteView, type Role } from '@patchbay/shared-platform';
import { Deferred, loadable, type Loadable } from '@patchbay/shared-ui/core';
import { Navigate, type RouteObject } from 'react-router';
import type { Remotes } from '../remotes/Remotes';
import { NotFoundPage } from './NotFoundPage';
import { ownRoutes } from './ownRoutes';

export interface PortalRoute extends Pick<RouteObject, 'element'> {
  path: string;
  layout?: 'focused';
  showsEveryone?: true;
  /** The code that it needs, for preloading. */
  source?: Loadable<unknown>;
}

const preview = loadable(() => import(/* webpackChunkName: "preview" */ '../preview/PreviewPage'));
const previewRoute: PortalRoute & { role: Role } = {
  ...ownRoutes.preview,
  source: preview,
  element: (
    <Deferred source={preview} page>
      {({ PreviewPage }) => <PreviewPage />}
    </Deferred>
  ),
};

/** The shell's and the remotes' routes for one role. A path that only the other role has leads home. */
export function routeTable(remotes: Remotes, role: Role): PortalRoute[] {
  const remoteRoutes = remotes.releases.flatMap((release) =>
    release.routes.map(({ module, ...route }) => {
      const source = remotes.module(release, module);
      return {
        ...route,
        source,
        element: (
          <RemoteView remote={release.name} source={source} needs={route.needs} edits={route.edits} page />
        ),
      };
    }),
  );
  const all = [previewRoute, ...remoteRoutes];
  const own = all.filter((route) => route.role === role);
  const toHome = <Navigate to={paths.home(role)} replace />;

  return [
    ...own,
    ...standInForHome(remotes, role),
    // The router ranks `/devices/:filter?` and `/devices` alike at `/devices`, and then takes the earlier.
    ...all.filter((route) => route.role !== role).map(({ path }) => ({ path, element: toHome })),
    { path: '/', element: toHome },
    { path: '/empty', element: toHome },
    { path: '*', element: <NotFoundPage /> },
  ];
}

/** Where no live remote has the home page, it leads to the first entry of the navigation. */
function standInForHome({ releases }: Remotes, role: Role): PortalRoute[] {
  const path = paths.home(role);
  const [first] = releases
    .flatMap(({ navigation }) => navigation)
    .filter((entry) => entry.role === role && !entry.whileViewing && entry.to !== path)
    .sort((a, b) => a.order - b.order);
  return first ? [{ path, element: <Navigate to={first.to} replace /> }] : [];
}
