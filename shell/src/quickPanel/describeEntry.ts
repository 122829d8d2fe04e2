import type { AuditEntry } from '@patchbay/shared-api';
import { formatMac, formatPhone } from '@patchbay/shared-api/rules';
import { formatDateTime } from '@patchbay/shared-ui/core';

export interface Change {
  field: string;
  /** Null for no value, and undefined where only the fact of a change means anything. */
  values?: [before: string | null, after: string | null];
}

export interface Detail {
  name: (typeof detailNames)[number];
  value: string;
}

/** Ids, and the stand-in for a secret. */
const unreadable = /^(\[hidden\]|[0-9a-f]{8}-[0-9a-f-]{27})$/;
const timestamp = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;
const namedByMac = ['devices', 'ports', 'provisioning_log'];

/** `e911address_id` as `e911address`. The log covers tables that this shell may be too old to have texts for. */
export function inWords(name: string): string {
  return name.replace(/_(id|hash)$/, '').replaceAll('_', ' ');
}

/** Rows are deleted by marking them, which people think of as deleting. */
export function actionOf({ action, after }: Pick<AuditEntry, 'action' | 'after'>): string {
  return action === 'update' && after?.status === 'deleted' ? 'delete' : action;
}

export function nameOf({
  resource,
  resource_name,
}: Pick<AuditEntry, 'resource' | 'resource_name'>): string | null {
  return resource_name && namedByMac.includes(resource)
    ? resource_name.replace(/^\w{12}/, formatMac)
    : resource_name;
}

export function changesOf({ before, after }: Pick<AuditEntry, 'before' | 'after'>): Change[] {
  if (!before || !after) return [];
  return Object.keys(after).map((name) => {
    const [was, is] = [show(before[name]), show(after[name])];
    const isReadable = ![was, is].some((value) => value !== null && unreadable.test(value));
    return { field: inWords(name), ...(isReadable && { values: [was, is] }) };
  });
}

const detailNames = ['from', 'to', 'date', 'recipient'] as const;

/** Which message or call an act was about. Only an act has values after it and none before, apart from a creation. */
export function detailsOf({
  action,
  before,
  after,
}: Pick<AuditEntry, 'action' | 'before' | 'after'>): Detail[] {
  if (action === 'create' || before || !after) return [];
  return detailNames.flatMap((name) => {
    const value = show(after[name]);
    if (value === null) return [];
    return { name, value: name === 'from' || name === 'to' ? formatNumber(value) : value };
  });
}

/** A message's numbers are stored with their plus, and a call's without. */
function formatNumber(number: string): string {
  return /^\+[^1]/.test(number) ? number : formatPhone(number.replace('+', ''));
}

function show(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' && timestamp.test(value) && Date.parse(value)) return formatDateTime(value);
  if (Array.isArray(value)) return value.map(show).join(', ') || null;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
