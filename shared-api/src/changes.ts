// Ways back from a change, and changes to many records at once.
import { mutation, query, type ResourceName, type Schemas } from './operations';

export type Deletion = Schemas['Deletion'];
export type BulkChange = Schemas['BulkChange'];
export type BulkRow = Schemas['BulkRow'];

/** All that a customer can have, and the catalogue. */
const writes: ResourceName[] = [
  'addons',
  'addresses',
  'call_flows',
  'contacts',
  'coupons',
  'customer_notes',
  'customers',
  'devices',
  'extensions',
  'fax_messages',
  'invoices',
  'locations',
  'phone_lines',
  'phone_numbers',
  'plans',
  'subscriptions',
  'user_groups',
  'users',
  'voicemail_messages',
];

export const revertChange = mutation('post', '/v2/audit_log/{entry_id}/revert', { writes });

export const listDeletions = query('/v2/deletions', { reads: ['customers', 'phone_lines'] });
export const restoreCustomer = mutation('post', '/v2/customers/{deleted_customer_id}/restore', { writes });
export const restoreLine = mutation('post', '/v2/phone_lines/{deleted_line_id}/restore', { writes });

const bulk = '/v2/bulk_changes/{bulk_change_id}';
const reads = ['bulk_changes'] as const;
export const listBulkChanges = query('/v2/bulk_changes', { reads });
export const getBulkChange = query(bulk, { reads });
export const listBulkRows = query(`${bulk}/rows`, { reads });
export const previewBulkChange = mutation('post', '/v2/bulk_changes', { writes: reads });
export const applyBulkChange = mutation('post', `${bulk}/apply`, { writes: ['bulk_changes', ...writes] });
export const revertBulkChange = mutation('post', `${bulk}/revert`, { writes: ['bulk_changes', ...writes] });

/** What a list's parameters say of which rows match, for a bulk change's `filter`. */
export function filterOf(
  params: Record<string, string | string[] | number | undefined>,
): Record<string, string | string[]> {
  const filters = Object.entries(params).flatMap(([name, value]): [string, string | string[]][] =>
    value === undefined || typeof value === 'number' || name === 'sort' ? [] : [[name, value]],
  );
  return Object.fromEntries(filters);
}
