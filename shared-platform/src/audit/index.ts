export { AuditFeed } from './AuditFeed';

// For the shell alone: these are not handed to remotes.
export { Deed } from './Deed';
export { useAudience } from './useAudience';
