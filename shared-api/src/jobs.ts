import { mutation, query, type Schemas } from './operations';

export type FailedJob = Schemas['FailedJob'];

export const listFailedJobs = query('/v2/failed_jobs', { reads: ['failed_jobs'] });
export const retryFailedJob = mutation('post', '/v2/failed_jobs/{job_id}/retry', {
  writes: ['failed_jobs', 'phone_numbers', 'carrier_accounts'],
});
export const dismissFailedJob = mutation('delete', '/v2/failed_jobs/{job_id}', { writes: ['failed_jobs'] });
