import { reportRemoteFailure } from '@patchbay/shared-api';
import type { Release } from '@patchbay/shared-platform';

/** Tells the release's team, through `patchbay remote list`. The user is not troubled if that fails too. */
export function reportFailure({ name, version }: Release, kind: 'load' | 'render', cause: unknown): void {
  console.warn(`${name} ${version} failed to ${kind}.`, cause);
  const message = [...String(cause instanceof Error ? cause.message : cause)].slice(0, 500).join('');
  reportRemoteFailure.mutationFn({ body: { name, version, kind, message } }).catch(() => undefined);
}
