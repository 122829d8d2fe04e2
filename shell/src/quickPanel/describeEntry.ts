import type { AuditEntry } from '@patchbay/shared-api';

export interface Change {
  field: string;
  /** Null for no value, and undefined where only the fact of a change means anything. */
  values?: [before: string | null, after: string | null];
}

/** Ids, counters and the stand-in for a secret. */
const unreadable = /^(\[hidden\]|[0-9a-f]{8}-[0-9a-f-]{27})$/;

/** `e911address_id` as `e911address`. The log covers tables that this shell may be too old to have texts for. */
export function inWords(name: string): string {
  return name.replace(/_(id|hash)$/, '').replaceAll('_', ' ');
}

/** Rows are deleted by marking them, which people think of as deleting. */
export function actionOf({ action, after }: Pick<AuditEntry, 'action' | 'after'>): string {
  return action === 'update' && after?.status === 'deleted' ? 'delete' : action;
}

export function changesOf({ before, after }: Pick<AuditEntry, 'before' | 'after'>): Change[] {
  if (!before || !after) return [];
  return Object.keys(after).map((name) => {
    const [was, is] = [show(before[name]), show(after[name])];
    const isReadable = ![was, is].some((value) => value !== null && unreadable.test(value));
    return { field: inWords(name), ...(isReadable && { values: [was, is] }) };
  });
}

function show(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
