import type { Identity } from '@patchbay/shared-api';
import { bucketOf, releaseFor } from '@patchbay/shared-api/rules';
import type { LiveRelease, Registry } from '@patchbay/shared-platform';
import { loadable } from '@patchbay/shared-ui/core';
import { chosenPreview } from '../preview/chosenPreview';

export async function fetchRegistry(): Promise<Registry> {
  const response = await fetch('/registry.json', { cache: 'no-cache' });
  if (!response.ok) throw new Error(`/registry.json answered ${response.status}.`);
  return response.json();
}

/**
 * The registry as it was when the page opened, which the page keeps to. Patchbay's server inlines it, and any other
 * host serves it as a file.
 */
export const pageRegistry = loadable(async (): Promise<Registry> => {
  const inlined = document.getElementById('registry')?.textContent;
  return inlined ? JSON.parse(inlined) : fetchRegistry();
});

/** With the side of each canary that this user is on, and the release that they have chosen to preview. */
export function registryFor(registry: Registry, { identity, partner_mark }: Identity): Registry {
  const preview = chosenPreview(identity)?.release;
  const remotes = registry.remotes
    .filter(({ name }) => name !== preview?.name)
    .map((live) => releaseFor<LiveRelease>(live, bucketOf(identity), partner_mark));
  return { ...registry, remotes: preview ? [...remotes, preview] : remotes };
}
