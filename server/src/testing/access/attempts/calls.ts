import { allStaff, signedIn, type Attempts } from '../Attempt';

export const callAttempts: Attempts = {
  'GET /v2/cdr': { allowed: allStaff, query: 'group=r' },
  'GET /v2/cdr/{call_id}': { allowed: allStaff },
  'GET /v2/call_logs': { allowed: signedIn },
  'GET /v2/call_logs/{call_id}': { allowed: signedIn },
  'GET /v2/call_logs/{call_id}/recording': { allowed: signedIn },
  'GET /v2/call_logs/{call_id}/legs': { allowed: signedIn },
  'GET /v2/call_logs/{call_id}/changes': { allowed: signedIn },
};
