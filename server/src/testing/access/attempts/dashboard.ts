import { allStaff, signedIn, type Attempts } from '../Attempt';

export const dashboardAttempts: Attempts = {
  'GET /v2/dashboard/calls': { allowed: allStaff, query: 'days=7' },
  'GET /v2/dashboard/activity': { allowed: allStaff },
  // The holdings have no calls abroad and no page views. The dashboard's own tests keep those from a rival.
  'GET /v2/dashboard/unusual_callers': { allowed: allStaff, ignoresHoldings: true },
  'GET /v2/dashboard/analytics': { allowed: allStaff, query: 'days=7', ignoresHoldings: true },
  'POST /v2/page_views': { allowed: signedIn, body: () => ({ route: '/customer/:id' }) },
};
