import type { Change } from './changesOf';
import type { Description } from './describe';

export const exportedColumns = ['description', 'changes'];

/** An entry with its description as two cells of text. */
export function exportedWords<Item extends { description: Description }>(entry: Item): object {
  const { actor, deed, subject, line, changes } = entry.description;
  return {
    ...entry,
    description: [actor, deed, subject?.name, line && `(${line.name})`].filter(Boolean).join(' '),
    changes: changes.map(inOneLine).join('\n'),
  };
}

function inOneLine({ label, before, after }: Change): string {
  if (before === after) return after === null ? label : `${label}: ${after}`;
  return `${label}: ${before ?? '—'} → ${after ?? '—'}`;
}
