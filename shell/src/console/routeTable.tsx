import { paths, RemoteView, type Role } from '@patchbay/shared-platform';
import { Deferred, loadable, type Loadable } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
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

const settings = loadable(() => import(/* webpackChunkName: "settings" */ '../settings/SettingsPage'));
const settingsPage = {
  source: settings,
  element: (
    <Deferred source={settings} page>
      {({ SettingsPage }) => <SettingsPage />}
    </Deferred>
  ),
};

/** A page of the shell whose code is fetched when it is first needed. */
function lazyPage(load: () => Promise<() => ReactElement>): Pick<PortalRoute, 'source' | 'element'> {
  const source = loadable(load);
  return {
    source,
    element: (
      <Deferred source={source} page>
        {(Page) => <Page />}
      </Deferred>
    ),
  };
}

const overviewPage = lazyPage(
  async () => (await import(/* webpackChunkName: "overview" */ '../dashboard/OverviewPage')).OverviewPage,
);
const activityPage = lazyPage(
  async () => (await import(/* webpackChunkName: "activity" */ '../dashboard/ActivityPage')).ActivityPage,
);
const analyticsPage = lazyPage(
  async () => (await import(/* webpackChunkName: "analytics" */ '../dashboard/AnalyticsPage')).AnalyticsPage,
);
const auditPage = lazyPage(
  async () => (await import(/* webpackChunkName: "auditPage" */ '../audit/AuditPage')).AuditPage,
);
const failedJobsPage = lazyPage(
  async () => (await import(/* webpackChunkName: "jobs" */ '../jobs/FailedJobsPage')).FailedJobsPage,
);
const supportPage = lazyPage(
  async () => (await import(/* webpackChunkName: "support" */ '../support/SupportPage')).SupportPage,
);

const previewPage = lazyPage(
  async () => (await import(/* webpackChunkName: "preview" */ '../preview/PreviewPage')).PreviewPage,
);

const shellRoutes: (PortalRoute & { role: Role })[] = [
  { ...ownRoutes.overview, ...overviewPage },
  { ...ownRoutes.activity, ...activityPage },
  { ...ownRoutes.analytics, ...analyticsPage },
  { ...ownRoutes.audit, ...auditPage },
  { ...ownRoutes.customerAudit, ...auditPage },
  { ...ownRoutes.partnerSettings, ...settingsPage },
  { ...ownRoutes.failedJobs, ...failedJobsPage },
  { ...ownRoutes.preview, ...previewPage },
  { ...ownRoutes.ownSettings, ...settingsPage },
  { ...ownRoutes.support, ...supportPage },
  { ...ownRoutes.help, ...supportPage },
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
