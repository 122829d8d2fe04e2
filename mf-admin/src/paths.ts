export const failedJobsPath = '/partner/failed-jobs';
