import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import type { RemoteEntryExports } from '@module-federation/runtime-core/types';
import type { LiveRelease } from '@patchbay/shared-platform';
import { sharedModules } from 'virtual:shared-modules';
import { bypassPreloadsOf, loadScript, restartScriptsOf, trust } from './scripts';

// Remotes are built without the runtime, and find it here. The name is internal to Module Federation, which is
// why its version is pinned.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });
// Released remotes fetch their chunks through this name.
Object.assign(globalThis, { patchbayLoadScript: loadScript });

const federation = createInstance({
  name: 'shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  plugins: [
    {
      name: 'verified entries',
      async loadEntry({ remoteInfo: { entry, entryGlobalName } }) {
        const container = (): RemoteEntryExports | undefined => Reflect.get(globalThis, entryGlobalName);
        if (!container()) await loadScript(entry);
        const found = container();
        if (!found) throw new Error(`Its entry does not define ${entryGlobalName}.`);
        return found;
      },
    },
  ],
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

const registered = new Set<string>();

/**
 * Loads one module of a release. Each `attempt` is a remote of its own to the runtime, which remembers a failure.
 */
export async function loadExposed(release: LiveRelease, module: string, attempt: number): Promise<unknown> {
  const name = `${release.name}.${release.version}.${attempt}`;
  if (!registered.has(name)) {
    registered.add(name);
    if (attempt > 0) bypassPreloadsOf(release);
    restartScriptsOf(release);
    federation.registerRemotes([{ name, entry: trust(release), entryGlobalName: release.entry.global }]);
  }
  const exports = await federation.loadRemote<Record<string, unknown>>(`${name}/${module}`);
  return exports?.[module];
}
