export { AuditFeed } from './AuditFeed';
export { Deed } from './Deed';
export { useAudience } from './useAudience';
