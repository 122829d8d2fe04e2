import type { Contribution, Release, SlotName } from '@patchbay/shared-platform';
import { loadable, type Loadable } from '@patchbay/shared-ui/core';

export type LoadExposed = (release: Release, module: string, attempt: number) => Promise<unknown>;

export const timeLimitMs = 10_000;

/** The live releases, and their modules as things to load. Nothing is fetched until it is asked for. */
export class Remotes {
  private readonly modules = new Map<string, Loadable<unknown>>();
  private readonly failures = new Map<string, number>();

  constructor(
    readonly releases: Release[],
    private readonly loadExposed: LoadExposed,
    /** The message of every failure to load. The cause goes to the console. */
    private readonly failureText: () => string,
  ) {}

  module(release: Release, name: string): Loadable<unknown> {
    const key = `${release.name}/${name}`;
    const module = this.modules.get(key) ?? loadable(() => this.load(release, name));
    this.modules.set(key, module);
    return module;
  }

  contributionsTo(slot: SlotName): Contribution[] {
    return this.releases
      .flatMap((release) => release.slots.map((declared) => ({ release, ...declared })))
      .filter((declared) => declared.slot === slot)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .map(({ release, module, kind }) => ({
        key: `${release.name}/${module}`,
        remote: release.name,
        kind,
        source: this.module(release, module),
      }));
  }

  private async load(release: Release, name: string): Promise<unknown> {
    const attempt = this.failures.get(release.name) ?? 0;
    try {
      const exported = await withinTimeLimit(this.loadExposed(release, name, attempt));
      if (exported === undefined) throw new Error(`It does not export ${name}.`);
      return exported;
    } catch (cause) {
      this.failures.set(release.name, Math.max(attempt + 1, this.failures.get(release.name) ?? 0));
      console.warn(`${release.name} ${release.version} failed to load ${name}.`, cause);
      throw new Error(this.failureText(), { cause });
    }
  }
}

function withinTimeLimit<Value>(loading: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`No answer in ${timeLimitMs / 1000} seconds.`)),
      timeLimitMs,
    );
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
