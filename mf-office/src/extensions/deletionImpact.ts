import { getExtensionDeletionImpact } from '@patchbay/shared-api';
import { impactOf, type Impact } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

/** Of line extensions, ring groups or bridges. */
export function deletionImpact(t: Texts, entries: { id: string }[]): Impact {
  return impactOf(getExtensionDeletionImpact({ ids: entries.map(({ id }) => id) }), (kind, count) =>
    t(`impact.extension.${kind}`, { count }),
  );
}
