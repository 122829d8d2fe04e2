import { fileDownload, fileLink, query, type Schemas } from './operations';

export type Call = Schemas['Call'];

const reads = ['calls', 'customers', 'phone_lines'] as const;

/** For staff. */
export const listCallRecords = query('/v2/cdr', { reads });

/** For an end user, who gets their own. Staff may call these too. */
export const listCallLogs = query('/v2/call_logs', { reads });

export const getCall = query('/v2/call_logs/{call_id}', { reads });
export const listCallLegs = query('/v2/call_logs/{call_id}/legs', { reads });
export const listChangesBeforeCall = query('/v2/call_logs/{call_id}/changes', { reads: ['calls'] });
export const linkRecording = fileLink('/v2/call_logs/{call_id}/recording');
export const downloadRecording = fileDownload('/v2/call_logs/{call_id}/recording');
export const listCallQuality = query('/v2/call_logs/{call_id}/quality', { reads: ['calls'] });
export const listQualityByDay = query('/v2/customers/{customer_id}/call_quality', { reads: ['calls'] });
