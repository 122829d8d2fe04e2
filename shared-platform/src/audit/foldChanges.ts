import type { AuditEntry } from '@patchbay/shared-api';

/** The first entry of a change, with all that follow it in a list. */
export type FoldedChange = AuditEntry & { entries: AuditEntry[] };

/** One request is one change, however many records it touched. */
export function foldChanges(entries: AuditEntry[]): FoldedChange[] {
  const changes: FoldedChange[] = [];
  for (const entry of entries) {
    const last = changes.at(-1);
    if (entry.change_id && entry.change_id === last?.change_id) last.entries.push(entry);
    else changes.push({ ...entry, entries: [entry] });
  }
  return changes;
}
