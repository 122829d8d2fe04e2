import { mutation, query, type DataOf } from './operations';

export const getCallsPerDay = query('/v2/dashboard/calls', { reads: ['calls'] });
export const listUnusualCallers = query('/v2/dashboard/unusual_callers', { reads: ['calls', 'customers'] });
export const getActivity = query('/v2/dashboard/activity', { reads: ['calls', 'customers', 'devices'] });
export const getAnalytics = query('/v2/dashboard/analytics', { reads: [] });
export const recordPageView = mutation('post', '/v2/page_views', { writes: [] });

export type Activity = DataOf<typeof getActivity>;
export type Analytics = DataOf<typeof getAnalytics>;
