import type { Permission } from './permissions';

/** What can be done to many records at once, and the permission that each needs. */
export const bulkPermissions = {
  line_settings: 'lines.edit',
  suspend: 'customers.edit',
  resume: 'customers.edit',
  change_plan: 'billing.edit',
  resync: 'devices.edit',
} as const satisfies Record<string, Permission>;
export type BulkAction = keyof typeof bulkPermissions;

export const bulkOutcomes = [
  'waiting',
  'will_change',
  'unchanged',
  'refused',
  'changed',
  'reverted',
  'not_reverted',
] as const;
export type BulkOutcome = (typeof bulkOutcomes)[number];

export const bulkLimits = { rows: 100_000, previewHours: 24, keptDays: 90 };

/** The settings that the portal offers to change for many lines. The API takes more. */
export const bulkLineSwitches = [
  'international_calling',
  'premium_calling',
  'block_anonymous',
  'do_not_disturb',
  'record_inbound',
  'record_outbound',
  'announce_recording',
] as const;
