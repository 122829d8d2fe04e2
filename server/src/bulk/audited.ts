import { untracked } from '../audit/audited';

export const bulkRecords = [untracked('bulk_changes', { kind: 'Bulk changes', noun: 'a bulk change' })];
