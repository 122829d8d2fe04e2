export { AuditFeed } from './AuditFeed';
export { Change } from './Change';
export { Deed } from './Deed';
export { foldChanges, type FoldedChange } from './foldChanges';
export { useAudience } from './useAudience';
