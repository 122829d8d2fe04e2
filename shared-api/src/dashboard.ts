import { mutation, query, type DataOf } from './operations';

export const getCallsPerDay = query('/v2/dashboard/calls', { reads: ['calls'] });
export const getTrends = query('/v2/dashboard/trends', { reads: ['calls', 'customers', 'subscriptions'] });
export const listCallingAlerts = query('/v2/calling_alerts', { reads: ['calling_alerts', 'customers'] });
export const dismissCallingAlert = mutation('post', '/v2/calling_alerts/{alert_id}/dismiss', {
  writes: ['calling_alerts'],
});
export const getActivity = query('/v2/dashboard/activity', { reads: ['calls', 'customers', 'devices'] });
export const getAnalytics = query('/v2/dashboard/analytics', { reads: [] });
export const recordPageView = mutation('post', '/v2/page_views', { writes: [] });

export type Activity = DataOf<typeof getActivity>;
export type CallingAlert = DataOf<typeof listCallingAlerts>['data'][number];
export type Analytics = DataOf<typeof getAnalytics>;
