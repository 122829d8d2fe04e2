import type { Contribution, LiveRelease, SlotName } from '@patchbay/shared-platform';
import { loadable, type Loadable } from '@patchbay/shared-ui/core';
import type { Failure } from './reportFailure';

export interface Loader {
  loadExposed(release: LiveRelease, module: string, attempt: number): Promise<unknown>;
  used(release: LiveRelease): void;
  report(failure: Failure): void;
  /** What the user is told of any failure to load. */
  failureText(): string;
}

export const timeLimitMs = 10_000;

/** The live releases, and their modules as things to load. Nothing is fetched until it is asked for. */
export class Remotes {
  /** The pattern of the page that is open, for reports. */
  private route: string | undefined;
  private readonly modules = new Map<string, Loadable<unknown>>();
  private readonly loadedFrom = new Map<Loadable<unknown>, LiveRelease>();
  private readonly failures = new Map<LiveRelease, number>();
  /** Releases that failed where the one before them loaded. That one then goes first, so nobody waits twice. */
  private readonly passedOver = new Set<LiveRelease>();

  constructor(
    readonly releases: LiveRelease[],
    private readonly loader: Loader,
  ) {}

  module(release: LiveRelease, name: string): Loadable<unknown> {
    const key = `${release.name}/${name}`;
    const module: Loadable<unknown> =
      this.modules.get(key) ??
      loadable(async () => {
        const { exported, from } = await this.loadOrFallBack(release, name);
        this.loadedFrom.set(module, from);
        return exported;
      });
    this.modules.set(key, module);
    return module;
  }

  contributionsTo(slot: SlotName): Contribution[] {
    return this.releases
      .flatMap((release) => release.slots.map((declared) => ({ release, ...declared })))
      .filter((declared) => declared.slot === slot)
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .map(({ release, module, kind, role, tab, needs, edits }) => ({
        key: `${release.name}/${module}`,
        remote: release.name,
        kind,
        role,
        tab,
        needs,
        edits,
        source: this.module(release, module),
      }));
  }

  failedToRender(module: Loadable<unknown>, error: unknown): void {
    const release = this.loadedFrom.get(module);
    if (release) this.report({ kind: 'render', cause: error, suspects: release });
  }

  /** For an error that has reached the window, and may be anyone's. */
  threw(kind: 'handler' | 'promise', cause: unknown): void {
    this.report({ kind, cause, suspects: [...new Set(this.loadedFrom.values())] });
  }

  opened(route: string | undefined): void {
    this.route = route;
  }

  private report(failure: Failure): void {
    this.loader.report({ ...failure, route: this.route });
  }

  private async loadOrFallBack(
    release: LiveRelease,
    name: string,
  ): Promise<{ exported: unknown; from: LiveRelease }> {
    const choices = [{ from: release, module: name }, ...counterpartOf(release, name)];
    if (this.passedOver.has(release)) choices.reverse();

    const failures: Failure[] = [];
    for (const { from, module } of choices) {
      try {
        const exported = await this.load(from, module);
        if (from !== release) this.passedOver.add(release);
        for (const failure of failures) this.report(failure);
        this.loader.used(from);
        return { exported, from };
      } catch (cause) {
        failures.push({ kind: 'load', cause, suspects: from });
      }
    }
    for (const failure of failures) this.report({ ...failure, isShared: failures.length > 1 });
    throw new AggregateError(
      failures.map(({ cause }) => cause),
      this.loader.failureText(),
    );
  }

  private async load(release: LiveRelease, name: string): Promise<unknown> {
    const attempt = this.failures.get(release) ?? 0;
    try {
      const exported = await withinTimeLimit(this.loader.loadExposed(release, name, attempt));
      if (exported === undefined) throw new Error(`It does not export ${name}.`);
      return exported;
    } catch (error) {
      this.failures.set(release, Math.max(attempt + 1, this.failures.get(release) ?? 0));
      throw error;
    }
  }
}

/** The module that does the same job in the previous release, where it may have had another name. */
function counterpartOf(release: LiveRelease, name: string): { from: LiveRelease; module: string }[] {
  const { previous } = release;
  if (!previous) return [];
  const jobs = jobsOf(release).flatMap(({ module, job }) => (module === name ? [job] : []));
  const matches = jobsOf(previous).filter(({ job }) => jobs.includes(job));
  const match =
    matches.find(({ module }) => module === name) ??
    matches.find(({ module }) => !(module in release.modules));
  return match ? [{ from: previous, module: match.module }] : [];
}

function jobsOf({ routes, slots }: LiveRelease): { module: string; job: string }[] {
  return [
    ...routes.map(({ module, role, path }) => ({ module, job: `${role} ${path}` })),
    ...slots.map(({ module, kind, slot }) => ({ module, job: `${kind} ${slot}` })),
  ];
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
