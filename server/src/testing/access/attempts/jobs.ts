import { allStaff, writingStaff, type Attempts } from '../Attempt';

export const jobAttempts: Attempts = {
  'GET /v2/failed_jobs': { allowed: allStaff },
  'POST /v2/failed_jobs/{job_id}/retry': { allowed: writingStaff },
  'DELETE /v2/failed_jobs/{job_id}': { allowed: writingStaff },
};
