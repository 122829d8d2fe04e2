import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import type { Release } from '@patchbay/shared-platform';
import { sharedModules } from 'virtual:shared-modules';

// Remotes are built without the runtime, and find it here. The name is internal to Module Federation, which is
// why its version is pinned.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(sharedModules).map(([name, load]) => [
      name,
      // Each has exactly one version, the shell's. What a release needs is in its contract range.
      {
        version: '0.0.0',
        shareConfig: { singleton: true, requiredVersion: false },
        get: () => load().then((module) => () => module),
      },
    ]),
  ),
});

function releaseUrl({ name, version }: Release, file: string): string {
  return `/remotes/${name}/${version}/${file}`;
}

/**
 * Loads one module of a release. Each `attempt` is a remote of its own to the runtime, with an address of its
 * own, because the runtime remembers a failure and the browser would queue behind a request that hangs.
 */
export async function loadExposed(release: Release, module: string, attempt: number): Promise<unknown> {
  const name = `${release.name}.${attempt}`;
  const entry = releaseUrl(release, release.entry.file) + (attempt > 0 ? `?attempt=${attempt}` : '');
  federation.registerRemotes([{ name, entry, entryGlobalName: release.entry.global }]);
  const exports = await federation.loadRemote<Record<string, unknown>>(`${name}/${module}`);
  return exports?.[module];
}
