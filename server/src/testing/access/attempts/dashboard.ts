import { allStaff, signedIn, writingStaff, type Attempts } from '../Attempt';

export const dashboardAttempts: Attempts = {
  'GET /v2/dashboard/calls': { allowed: allStaff, query: 'days=7' },
  'GET /v2/dashboard/trends': { allowed: allStaff, query: 'days=7' },
  'GET /v2/calling_alerts': { allowed: allStaff },
  'POST /v2/calling_alerts/{alert_id}/dismiss': { allowed: writingStaff },
  'GET /v2/dashboard/activity': { allowed: allStaff },
  // The holdings have no calls abroad and no page views. The dashboard's own tests keep those from a rival.
  'GET /v2/dashboard/unusual_callers': { allowed: allStaff, ignoresHoldings: true },
  'GET /v2/dashboard/analytics': { allowed: allStaff, query: 'days=7', ignoresHoldings: true },
  'POST /v2/page_views': { allowed: signedIn, body: () => ({ route: '/customer/:id' }) },
};
