import type { Audited } from './audited';
import { asField } from './changesOf';
import { ownWords } from './describe';

/** Every English text that the trail can show of these records, which each language must have. */
export function wordsOf(records: Audited[]): string[] {
  const declared = records.flatMap(({ kind, noun, unnamed, fields }) => [
    ...[kind, noun, unnamed].filter((text) => text !== undefined),
    ...Object.values(fields).flatMap((field) =>
      field === null ? [] : [asField(field).label, ...(asField(field).words ?? [])],
    ),
  ]);
  return [...new Set([...ownWords, ...declared])];
}
