import { route } from '../core/http/route';
import { explainUnknownZone } from '../core/list/read';
import { listRoute } from '../core/list/routes';
import { unambiguousZone } from '../core/timeZones';
import { activity } from './activity';
import { analytics } from './analytics';
import { callingAlerts, dismissAlert } from './callingAlerts';
import { callsPerDay } from './callsPerDay';
import type { Viewpoint } from './days';
import { recordPageViews } from './pageViews';
import { Activity, Analytics, CallsPerDay, PageView, RangeQuery, UnusualCallers, ZoneQuery } from './schemas';
import { Trends, trends } from './trends';
import { unusualCallers } from './unusualCallers';

export const dashboardRoutes = [
  route({
    method: 'GET',
    path: '/v2/dashboard/calls',
    summary: 'Count the call records of each of the last days',
    access: 'staff',
    permission: 'service.view',
    query: RangeQuery,
    response: CallsPerDay,
    handle: ({ query, reader }) =>
      readIn(query.tz, (viewpoint) => callsPerDay(reader, query.days, viewpoint)),
  }),
  route({
    method: 'GET',
    path: '/v2/dashboard/unusual_callers',
    summary: 'List the customers whose international minutes today are far above their usual',
    access: 'staff',
    permission: 'service.view',
    query: ZoneQuery,
    response: UnusualCallers,
    handle: ({ query, reader }) => readIn(query.tz, (viewpoint) => unusualCallers(reader, viewpoint)),
  }),
  listRoute(callingAlerts, {
    path: '/v2/calling_alerts',
    summary: 'List the alerts of unusual international calling that have not been dismissed',
    access: 'staff',
    permission: 'service.view',
  }),
  route({
    method: 'POST',
    path: '/v2/calling_alerts/{alert_id}/dismiss',
    summary: 'Dismiss an alert. Later calls can raise another',
    access: 'staff',
    permission: 'lines.edit',
    handle: ({ params, transact }) => transact((tx) => dismissAlert(tx, params.alert_id)),
  }),
  route({
    method: 'GET',
    path: '/v2/dashboard/trends',
    summary: 'Compare the last days with as many before',
    access: 'staff',
    permission: 'service.view',
    query: RangeQuery,
    response: Trends,
    handle: ({ query, reader }) => readIn(query.tz, (viewpoint) => trends(reader, query.days, viewpoint)),
  }),
  route({
    method: 'GET',
    path: '/v2/dashboard/activity',
    summary: 'Read the live calls, and the last 24 hours of calls and of devices online',
    access: 'staff',
    permission: 'service.view',
    query: ZoneQuery,
    response: Activity,
    handle: ({ query, reader }) => readIn(query.tz, (viewpoint) => activity(reader, viewpoint)),
  }),
  route({
    method: 'GET',
    path: '/v2/dashboard/analytics',
    summary: "Measure the use of the portal by the partner's staff and end users",
    access: 'staff',
    permission: 'service.view',
    query: RangeQuery,
    response: Analytics,
    handle: ({ query, reader }) => readIn(query.tz, (viewpoint) => analytics(reader, query.days, viewpoint)),
  }),
  route({
    method: 'POST',
    path: '/v2/page_views',
    summary: 'Count a view of one of the screens of the portal',
    access: 'member',
    permission: 'own_account',
    peopleOnly: true,
    body: PageView,
    handle({ body, actor: { userId }, transact }) {
      const now = new Date();
      return transact((tx) => recordPageViews(tx, { userId, routes: [body.route], from: now, until: now }));
    },
  }),
];

function readIn<Answer>(
  tz: string | undefined,
  read: (viewpoint: Viewpoint) => Promise<Answer>,
): Promise<Answer> {
  const viewpoint = { now: new Date(), zone: unambiguousZone(tz ?? 'UTC') };
  return read(viewpoint).catch(explainUnknownZone({ tz }));
}
