import { untracked } from '../audit/audited';

export const operationRecords = [untracked('jobs', { kind: 'Failed jobs', noun: 'a failed job' })];
