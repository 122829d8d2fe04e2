export const failedJobsPath = '/partner/failed-jobs';
export const bulkChangesPath = '/bulk-changes';
